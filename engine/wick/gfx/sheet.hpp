#pragma once

#include <wick/core/names.hpp>
#include <wick/gfx/graphics.hpp>

namespace wick {

/// The frames of one sprite.
struct Animation {
    std::vector<Image> frames;

    /// The frame after `cycles` repetitions of the animation, which may be fractional.
    const Image& looped(float cycles) const;
    /// The frame at `progress`, which is clamped to the range 0 to 1.
    const Image& once(float progress) const;
};

/// A sprite sheet: named animations that a YAML file defines, with hot reload.
class Sheet {
public:
    Sheet();
    Sheet(Graphics& graphics, const Path& yaml_path);

    /// Throws `Error` for an unknown name. A sprite with its own image file is loaded lazily.
    const Animation& operator[](std::string_view name) const;
    /// The first frame of a sprite.
    const Image& still(std::string_view name) const { return (*this)[name].frames.front(); }

private:
    struct Contents;

    std::shared_ptr<Contents> contents_;
};

} // namespace wick
