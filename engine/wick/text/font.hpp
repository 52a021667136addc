#pragma once

#include <wick/core/function_ref.hpp>
#include <wick/core/geometry.hpp>
#include <wick/platform/files.hpp>

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace wick {

/// A character rasterized at one size.
struct Glyph {
    IntRect box; ///< in pixels, relative to the pen position on the baseline
    std::vector<std::uint8_t> coverage;
};

/// A typeface with its fallbacks. Metrics are in ems and the same at every size, so a layout does
/// not depend on the window's size.
class Font {
public:
    static constexpr float line_height = 1.25F;
    static constexpr float capital_height = 0.72F;

    /// Each character comes from the first of `paths` that has a glyph for it.
    explicit Font(std::vector<Path> paths);
    Font(Font&&) noexcept;
    Font& operator=(Font&&) noexcept;
    ~Font();

    /// A cache key that identifies the font.
    const std::string& get_name() const { return name_; }
    bool has_glyph(char32_t character) const;
    bool has_glyphs(std::string_view text) const;
    /// The horizontal advance of `character`.
    float get_advance(char32_t character) const;
    /// The adjustment of the advance between two characters.
    float get_kerning(char32_t left, char32_t right) const;
    /// The width of one line.
    float measure_width(std::string_view text) const;
    /// Word wrap: calls `on_line` for each line of `text`, broken by the Unicode rules (Korean only
    /// between words) to fit `max_width`. Returns false if a longer word had to be split.
    bool break_lines(std::string_view text, float max_width,
                     FunctionRef<void(std::string_view line)> on_line) const;

    Glyph rasterize(char32_t character, int pixels_per_em) const;

private:
    struct Faces;

    std::string name_;
    std::unique_ptr<Faces> faces_;
};

} // namespace wick
