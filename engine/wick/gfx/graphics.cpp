#include <wick/gfx/graphics.hpp>

#include <wick/core/error.hpp>

#include <fmt/core.h>

#include <bit>

namespace wick {
namespace {

Image make_image(std::shared_ptr<Texture> texture, IntRect area, const ImageOptions& options) {
    return {std::move(texture), Rect::at(area.corner(), area.size()),
            Rect::at(-options.origin / options.scale, Vec2(area.size()) / options.scale),
            options.smooth};
}

bool is_opaque(const Pixmap& pixmap) {
    return std::ranges::all_of(pixmap.pixels(), [](Pixel pixel) { return pixel >= 0xff000000; });
}

/// Writes all of `image`. Its edge texels are repeated into the border of an atlas region, or the
/// padding of a dedicated texture, so that linear filtering reads nothing else.
void write_with_border(const Image& image, const Pixmap& pixels) {
    Texture& texture = *image.texture;
    if (texture.is_atlas_page)
        return texture.write(Int2(image.source.corner()) - 1,
                             pixels.part(pixels.bounds().grown(1)));
    if (texture.size() == pixels.size())
        texture.write({0, 0}, pixels);
    else
        texture.write({0, 0}, pixels.part(IntRect::at({0, 0}, texture.size())));
    texture.opaque = is_opaque(pixels);
}

} // namespace

Image Graphics::load(const Path& path, const ImageOptions& options) {
    Image loaded = image(Pixmap::load(path), options);
    const auto reload = [path, texture = std::weak_ptr(loaded.texture), source = loaded.source] {
        const Pixmap pixels = Pixmap::load(path);
        if (Vec2(pixels.size()) != source.size()) {
            throw Error(
                fmt::format("{}: cannot hot reload: its size has changed from {}x{} to {}x{}",
                            to_utf8(path), source.w, source.h, pixels.size().x, pixels.size().y));
        }
        write_with_border({texture.lock(), source}, pixels);
    };
    watcher_.watch(loaded.texture, {path}, reload);
    return loaded;
}

Image Graphics::image(const Pixmap& pixels, const ImageOptions& options) {
    const Int2 size = pixels.size();
    if (pixels.bounds().empty()) return {};
    Image image;
    if (options.alone || std::max(size.x, size.y) + 2 > Atlas::max_region_size) {
        image =
            make_image(create_dedicated_texture(size, options.immutable), pixels.bounds(), options);
    } else {
        Atlas::Region region = atlas_.allocate(size + 2);
        image = make_image(std::move(region.texture), region.area.grown(-1), options);
    }
    write_with_border(image, pixels);
    return image;
}

Image Graphics::target(Int2 size, const ImageOptions& options) {
    Image image =
        make_image(create_dedicated_texture(size, false), IntRect::at({0, 0}, size), options);
    image.texture->fill(0);
    return image;
}

void Graphics::update(const Image& image, const Pixmap& pixels, Int2 position) {
    const IntRect bounds = IntRect::at({0, 0}, image.source.size()),
                  area = pixels.bounds().moved(position);
    const bool dedicated = image && bounds.size() == image.texture->size();
    if (dedicated ? bounds.overlap(area) != area : bounds != area) {
        throw Error(fmt::format("cannot update {}x{} pixels at {},{} of a {}x{} image{}", area.w,
                                area.h, position.x, position.y, bounds.w, bounds.h,
                                dedicated ? "" : "; a partial update needs the option `alone`"));
    }
    if (!image) return;
    if (!dedicated && (image.is_part || !image.texture->is_atlas_page)) {
        throw Error("cannot update a part of a texture; pass the whole image and a `position`");
    }
    if (bounds == area) return write_with_border(image, pixels);
    image.texture->write(position, pixels);
    image.texture->opaque = image.texture->opaque && is_opaque(pixels);
}

std::shared_ptr<Texture> Graphics::create_dedicated_texture(Int2 size, bool may_pad) {
    if (std::min(size.x, size.y) < 1 || std::max(size.x, size.y) > max_image_size) {
        throw Error(fmt::format("image size {}x{} is out of range: each side must be 1 to {}",
                                size.x, size.y, max_image_size));
    }
    if (may_pad && backend_.get_texture_layout().avoid_power_of_two) {
        for (const int axis : {0, 1}) {
            while (std::has_single_bit<unsigned>(size[axis])) ++size[axis];
        }
    }
    return backend_.create_texture(size);
}

} // namespace wick
