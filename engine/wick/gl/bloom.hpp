#pragma once

#include <wick/gl/objects.hpp>

namespace wick::gl {

/// A bright pass and a separable Gaussian blur. They run at a quarter of the view's size, so the
/// blur radius and the cost do not depend on the window's size.
class Bloom {
public:
    Bloom();

    /// Returns the blurred highlights of `area`, at low resolution, to be blended over it.
    const std::shared_ptr<Texture>& render_glow(Surface& source, IntRect area, Int2 view_size,
                                                float strength);

private:
    struct Targets {
        Targets(DriverState& driver, Int2 view_size);

        Surface view_sized_copy, highlights, horizontal_blur;
        std::shared_ptr<Texture> glow;
    };

    Program bright_pass_, blur_;
    Mesh empty_mesh_{1, {}};
    std::optional<Targets> targets_;
};

} // namespace wick::gl
