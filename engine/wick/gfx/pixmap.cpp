#include <wick/gfx/pixmap.hpp>

#include <wick/core/error.hpp>
#include <wick/gfx/png_codec.hpp>

#include <SDL_image.h>
#include <fmt/core.h>

#include <memory>

namespace wick {
namespace {

using SdlSurface = std::unique_ptr<SDL_Surface, decltype(&SDL_FreeSurface)>;

SdlSurface wrap_in_surface(const Pixmap& pixmap) {
    const Int2 size = pixmap.size();
    return {SDL_CreateRGBSurfaceWithFormatFrom(const_cast<Pixel*>(pixmap.pixels().data()), size.x,
                                               size.y, 32, size.x * 4, SDL_PIXELFORMAT_ARGB8888),
            SDL_FreeSurface};
}

/// Red and blue are multiplied in one operation, in a form that compilers vectorize.
Pixel premultiply_alpha(Pixel straight) {
    const Pixel alpha = straight >> 24, red_blue = (straight & 0xff00ff) * alpha + 0x800080;
    return alpha << 24 | multiply_channels(straight >> 8 & 255, alpha) << 8 |
           ((red_blue + (red_blue >> 8 & 0xff00ff)) >> 8 & 0xff00ff);
}

Pixel unpremultiply_alpha(Pixel pixel) {
    const Pixel alpha = pixel >> 24;
    if (alpha == 0 || alpha == 255) return pixel;
    const auto channel = [&](int shift) {
        return std::min<Pixel>(((pixel >> shift & 255) * 255 + alpha / 2) / alpha, 255) << shift;
    };
    return alpha << 24 | channel(16) | channel(8) | channel(0);
}

Pixmap decode_with_sdl_image(std::string_view bytes) {
    // SDL_image's own lazy initialization is not thread-safe.
    [[maybe_unused]] static const int initialized = IMG_Init(IMG_INIT_WEBP | IMG_INIT_JPG);
    const SdlSurface surface(IMG_Load_RW(SDL_RWFromConstMem(bytes.data(), std::ssize(bytes)), 1),
                             SDL_FreeSurface);
    if (!surface) throw Error(SDL_GetError());
    Pixmap pixmap({surface->w, surface->h});
    SDL_SetSurfaceBlendMode(surface.get(), SDL_BLENDMODE_NONE);
    SDL_BlitSurface(surface.get(), nullptr, wrap_in_surface(pixmap).get(), nullptr);
    return pixmap;
}

} // namespace

Pixmap Pixmap::load(const Path& path) {
    return decode(read_file(path), path);
}

Pixmap Pixmap::decode(std::string_view bytes, const Path& path) {
    try {
        if (bytes.empty()) throw Error("the file is empty");
        Pixmap pixmap = has_png_signature(bytes) ? decode_png(bytes) : decode_with_sdl_image(bytes);
        for (Pixel& pixel : pixmap.pixels_) pixel = premultiply_alpha(pixel);
        return pixmap;
    } catch (const Error& error) {
        throw Error(fmt::format("{}: cannot decode the image: {}", to_utf8(path), error.what()));
    }
}

void Pixmap::save(const Path& path) const {
    Pixmap straight = *this;
    for (Pixel& pixel : straight.pixels_) pixel = unpremultiply_alpha(pixel);
    write_file(path, encode_png(straight));
}

Pixmap Pixmap::part(IntRect area) const {
    Pixmap copy(area.size());
    for (int y = 0; y < area.h; ++y) {
        const Pixel* row = &at(0, std::clamp(area.y + y, 0, size_.y - 1));
        for (int x = 0; x < area.w; ++x)
            copy.at(x, y) = row[std::clamp(area.x + x, 0, size_.x - 1)];
    }
    return copy;
}

Pixmap Pixmap::resized(Int2 size) const {
    Pixmap copy(size);
    SDL_SoftStretchLinear(wrap_in_surface(*this).get(), nullptr, wrap_in_surface(copy).get(),
                          nullptr);
    return copy;
}

IntRect Pixmap::find_content_bounds(IntRect area) const {
    IntRect content;
    for (int y = area.y; y < area.bottom(); ++y) {
        int left = area.x, right = area.right();
        while (left < right && at(left, y) == 0) ++left;
        while (left < right && at(right - 1, y) == 0) --right;
        if (left < right) content = content.joined({left, y, right - left, 1});
    }
    return content;
}

} // namespace wick
