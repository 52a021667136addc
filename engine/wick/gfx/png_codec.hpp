#pragma once

#include <wick/gfx/pixmap.hpp>

/// PNG through libpng. These pixmaps have straight alpha; `Pixmap::load` and `save` convert it.
namespace wick {

inline bool has_png_signature(std::string_view bytes) {
    return bytes.starts_with("\x89PNG");
}

/// Decodes any color type and bit depth, and ignores gamma. Throws `Error` with the cause.
Pixmap decode_png(std::string_view bytes);
std::string encode_png(const Pixmap& pixmap);

} // namespace wick
