#include <wick/text/font.hpp>

#include <wick/core/error.hpp>
#include <wick/text/code_points.hpp>

#include <SDL_ttf.h>
#include <fmt/core.h>
#include <linebreak.h>

#include <cmath>
#include <unordered_map>

namespace wick {
namespace {

constexpr int metrics_size = 1000; // in pixels; large enough to make rounding negligible
constexpr char32_t ascii_count = 128;
constexpr float not_measured = -1000;

/// One font file. It is opened twice, because a change of size clears SDL_ttf's glyph cache.
class Face {
public:
    explicit Face(const Path& path) : metrics_font(open(path)), render_font(open(path)) {}

    using Handle = std::unique_ptr<TTF_Font, decltype(&TTF_CloseFont)>;
    Handle metrics_font, render_font;

private:
    static Handle open(const Path& path) {
        Handle font(TTF_OpenFont(to_utf8(path).c_str(), metrics_size), TTF_CloseFont);
        if (!font)
            throw Error(fmt::format("{}: cannot read the font: {}", to_utf8(path), TTF_GetError()));
        TTF_SetFontHinting(font.get(), TTF_HINTING_NONE);
        return font;
    }
};

struct TtfLibrary {
    TtfLibrary() { TTF_Init(); }
    ~TtfLibrary() { TTF_Quit(); }
};

/// Caches glyph metrics: small keys in an array, the others in a hash map.
class MetricCache {
public:
    explicit MetricCache(std::size_t dense_key_count) : dense_(dense_key_count, not_measured) {}

    float& operator[](std::uint64_t key) {
        return key < dense_.size() ? dense_[key]
                                   : sparse_.try_emplace(key, not_measured).first->second;
    }

private:
    std::vector<float> dense_;
    std::unordered_map<std::uint64_t, float> sparse_;
};

std::string_view trim_trailing_space(std::string_view text) {
    return text.substr(0, text.find_last_not_of(" \r\n") + 1);
}

/// Prohibits two line breaks that libunibreak allows: before a small kana or a prolonged sound
/// mark, and inside a Korean word.
bool is_break_prohibited(char32_t left, char32_t right) {
    constexpr std::u32string_view small_kana =
        U"ーぁぃぅぇぉっゃゅょゎゕゖァィゥェォッャュョヮヵヶ";
    const auto is_korean = [](char32_t character) {
        return character >= U'가' && character <= U'힣';
    };
    return left != ' ' && (small_kana.contains(right) || is_korean(left) || is_korean(right));
}

} // namespace

struct Font::Faces {
    TtfLibrary library;
    std::vector<Path> paths;
    std::vector<Face> open_faces; // a fallback is opened when first needed
    MetricCache advances{0x500}, kernings{ascii_count * ascii_count};
    std::vector<char> breaks; // scratch buffer for `break_lines`

    const Face* find_face(char32_t character) {
        for (std::size_t i = 0; i < paths.size(); ++i) {
            if (i == open_faces.size()) open_faces.emplace_back(paths[i]);
            if (TTF_GlyphIsProvided32(open_faces[i].metrics_font.get(), character))
                return &open_faces[i];
        }
        return nullptr;
    }

    const Face& find_face_or_default(char32_t character) {
        const Face* face = find_face(character);
        return face ? *face : open_faces.front();
    }
};

Font::Font(std::vector<Path> paths) : faces_(std::make_unique<Faces>()) {
    for (const Path& path : paths) name_ += to_utf8(path) + '\n';
    faces_->open_faces.reserve(paths.size());
    faces_->open_faces.emplace_back(paths.at(0));
    faces_->paths = std::move(paths);
}

Font::Font(Font&&) noexcept = default;
Font& Font::operator=(Font&&) noexcept = default;
Font::~Font() = default;

bool Font::has_glyph(char32_t character) const {
    return faces_->find_face(character) != nullptr;
}

bool Font::has_glyphs(std::string_view text) const {
    while (!text.empty()) {
        if (const char32_t character = pop_code_point(text);
            character >= ' ' && !has_glyph(character))
            return false;
    }
    return true;
}

float Font::get_advance(char32_t character) const {
    float& ems = faces_->advances[character];
    if (ems == not_measured) {
        int pixels = 0;
        TTF_GlyphMetrics32(faces_->find_face_or_default(character).metrics_font.get(), character,
                           nullptr, nullptr, nullptr, nullptr, &pixels);
        ems = static_cast<float>(pixels) / metrics_size;
    }
    return ems;
}

float Font::get_kerning(char32_t left, char32_t right) const {
    float& ems = faces_->kernings[left < ascii_count && right < ascii_count
                                      ? left * ascii_count + right
                                      : (std::uint64_t{left} + 1) << 32 | right];
    if (ems == not_measured) {
        const Face* face = faces_->find_face(right);
        ems = left && face && face == faces_->find_face(left)
                  ? static_cast<float>(
                        TTF_GetFontKerningSizeGlyphs32(face->metrics_font.get(), left, right)) /
                        metrics_size
                  : 0;
    }
    return ems;
}

float Font::measure_width(std::string_view text) const {
    float ems = 0;
    for (char32_t previous_character = 0; !text.empty();) {
        const char32_t character = pop_code_point(text);
        ems += get_kerning(previous_character, character) + get_advance(character);
        previous_character = character;
    }
    return ems;
}

bool Font::break_lines(std::string_view text, float max_width,
                       FunctionRef<void(std::string_view)> on_line) const {
    [[maybe_unused]] static const bool initialized = (init_linebreak(), true);
    std::vector<char>& breaks = faces_->breaks; // the break opportunity after each byte
    breaks.resize(text.size());
    set_linebreaks_utf8(reinterpret_cast<const utf8_t*>(text.data()), text.size(), nullptr,
                        breaks.data());

    std::size_t start = 0, last_break_offset = 0;
    const auto end_line_at = [&](std::size_t end) {
        on_line(trim_trailing_space(text.substr(start, end - start)));
        start = end;
    };
    bool words_intact = true;
    float ems = 0;
    char32_t previous_character = 0;
    for (std::string_view rest = text; !rest.empty();) {
        const std::size_t begin_offset = text.size() - rest.size();
        const char32_t character = pop_code_point(rest);
        const std::size_t end_offset = text.size() - rest.size();
        if (begin_offset > 0 && breaks[begin_offset - 1] == LINEBREAK_ALLOWBREAK &&
            !is_break_prohibited(previous_character, character))
            last_break_offset = begin_offset;
        if (character >= ' ')
            ems += get_kerning(previous_character, character) + get_advance(character);
        previous_character = character;
        if (ems > max_width && character > ' ' && begin_offset > start) {
            words_intact &= last_break_offset > start;
            end_line_at(last_break_offset > start ? last_break_offset : begin_offset);
            ems = measure_width(text.substr(start, end_offset - start));
        }
        if (character == '\n' || rest.empty()) {
            end_line_at(end_offset);
            ems = 0;
        }
    }
    return words_intact;
}

Glyph Font::rasterize(char32_t character, int pixels_per_em) const {
    TTF_Font* font = faces_->find_face_or_default(character).render_font.get();
    TTF_SetFontSize(font, pixels_per_em);
    int left = 0, top = 0;
    TTF_GlyphMetrics32(font, character, &left, nullptr, nullptr, &top, nullptr);
    const std::unique_ptr<SDL_Surface, decltype(&SDL_FreeSurface)> surface(
        TTF_RenderGlyph32_Shaded(font, character, {255, 255, 255, 255}, {0, 0, 0, 255}),
        SDL_FreeSurface);
    if (!surface) return {}; // a zero-width character

    // The surface is one line high, or higher if the glyph exceeds the ascent or descent.
    Glyph glyph{{std::min(left, 0), -std::max(top, TTF_FontAscent(font)), surface->w, surface->h},
                {}};
    for (int y = 0; y < surface->h; ++y) {
        const auto* row = static_cast<const std::uint8_t*>(surface->pixels) + y * surface->pitch;
        glyph.coverage.insert(glyph.coverage.end(), row, row + surface->w);
    }
    return glyph;
}

} // namespace wick
