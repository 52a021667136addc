#include <wick/gfx/software/rasterizer.hpp>

#include <wick/gfx/software/row_blend.hpp>

#include <cmath>

namespace wick::software {
namespace {

/// Maps target pixels to the normalized coordinates (0 to 1) of a rotated quad.
struct InverseTransform {
    explicit InverseTransform(const QuadTransform& transform) : origin(transform.origin) {
        step_x = Vec2(transform.y_axis.y, -transform.x_axis.y) / transform.get_determinant();
        step_y = Vec2(-transform.y_axis.x, transform.x_axis.x) / transform.get_determinant();
        for (const int axis : {0, 1})
            pixels_per_unit[axis] = std::abs(step_x[axis]) < 1e-9F ? 1e9F : 1 / step_x[axis];
    }

    Vec2 map_pixel_center(int x, int y) const {
        return step_x * (x + 0.5F - origin.x) + step_y * (y + 0.5F - origin.y);
    }

    /// The pixels in row `y` of `area` whose centers are inside the quad.
    IntRect get_span(IntRect area, int y) const {
        const Vec2 a = -map_pixel_center(area.x, y) * pixels_per_unit, b = a + pixels_per_unit;
        const auto ceil_clamped = [&](float x) {
            return area.w - static_cast<int>(area.w - std::clamp<float>(x, 0, area.w));
        };
        const int first = ceil_clamped(std::max(std::min(a.x, b.x), std::min(a.y, b.y)));
        const int end = ceil_clamped(std::min(std::max(a.x, b.x), std::max(a.y, b.y)));
        return {area.x + first, y, end - first, 1};
    }

    Vec2 origin, step_x, step_y, pixels_per_unit;
};

pixman_op_t get_pixman_operator(Blend blend) {
    switch (blend) {
    case Blend::screen: return PIXMAN_OP_SCREEN;
    case Blend::mask: return PIXMAN_OP_IN_REVERSE;
    case Blend::replace: return PIXMAN_OP_SRC;
    default: return PIXMAN_OP_OVER;
    }
}

void for_each_tile(IntRect area, Int2 size, const auto& visit) {
    for (int y = area.y; y < area.bottom(); y += size.y) {
        for (int x = area.x; x < area.right(); x += size.x)
            visit(area.overlap(IntRect::at({x, y}, size)));
    }
}

} // namespace

Rasterizer::SolidColor::SolidColor(bool component_alpha)
    : image_(wrap_in_pixman_image(&pixel_, {1, 1}, 1, PIXMAN_REPEAT_NORMAL)) {
    pixman_image_set_component_alpha(image_.get(), component_alpha);
}

void Rasterizer::draw(const DrawList& list, Surface& target, IntRect band) {
    if (list.clear_color) target.fill(*list.clear_color, band);
    const float top = band.y, bottom = band.bottom();
    std::size_t next = 0;
    for (const Batch& batch : list.batches) {
        for (; next < batch.end; ++next) {
            const Quad& quad = list.quads[next];
            if (std::min(quad.edges[3], bottom) <= std::max(quad.edges[1], top)) continue;
            const IntRect area = quad.get_bounds().overlap(band);
            if (quad.transform_index == Quad::axis_aligned)
                draw_axis_aligned(quad, batch, area, target);
            else
                draw_rotated(quad, list.transforms[quad.transform_index], batch, area, target);
        }
    }
}

void Rasterizer::draw_axis_aligned(const Quad& quad, const Batch& batch, IntRect area,
                                   Surface& target) {
    auto& texture = static_cast<Surface&>(*batch.texture);
    const IntRect box = quad.get_bounds();
    const Int2 from(quad.get_source_origin());
    if (quad.get_source_size() == Vec2(box.size()) && quad.get_source_origin() == Vec2(from)) {
        const Int2 shift = from - box.corner();
        const int max_small_area = quad.tint == white.pixel() ? 128 : 1024; // in pixels
        if (batch.blend == Blend::normal && area.w * area.h <= max_small_area) {
            area = area.overlap(IntRect::at(-shift, texture.size()));
            return blend_small_rect(texture, area.corner() + shift, quad.tint, target, area);
        }
        blend({texture.get_views(worker_).untransformed.get(), shift}, quad.tint, batch.blend, area,
              target);
    } else if (quad.get_source_size() == Vec2(0) && *texture.at(from.x, from.y) == white.pixel()) {
        // A solid fill: every sample is the same white texel.
        blend({fill_color_.set_color(quad.tint), {}}, white.pixel(), batch.blend, area, target);
    } else {
        blend(get_scaled_source(quad, batch), quad.tint, batch.blend, area, target);
    }
}

Rasterizer::Source Rasterizer::get_scaled_source(const Quad& quad, const Batch& batch) const {
    auto& texture = static_cast<Surface&>(*batch.texture);
    const IntRect box = quad.get_bounds();
    // The step is rounded to 16.16 fixed point, so the mapping is anchored at the quad's center,
    // which halves the accumulated error.
    const auto to_fixed = [](double value) {
        return static_cast<pixman_fixed_t>(std::lrint(value * pixman_fixed_1));
    };
    pixman_transform_t transform{};
    transform.matrix[2][2] = pixman_fixed_1;
    for (const int axis : {0, 1}) {
        const double texel_count = quad.get_source_size()[axis], pixel_count = box.size()[axis];
        const pixman_fixed_t step = to_fixed(texel_count / pixel_count);
        transform.matrix[axis][axis] = step;
        transform.matrix[axis][2] =
            to_fixed(quad.get_source_origin()[axis] +
                     (texel_count - pixel_count * pixman_fixed_to_double(step)) / 2);
    }
    pixman_image_t* image = texture.get_views(worker_).transformed.get();
    pixman_image_set_transform(image, &transform);
    pixman_image_set_filter(image,
                            batch.filter == Batch::Filter::linear ? PIXMAN_FILTER_BILINEAR
                                                                  : PIXMAN_FILTER_NEAREST,
                            nullptr, 0);
    return {image, -box.corner()};
}

void Rasterizer::draw_rotated(const Quad& quad, const QuadTransform& transform, const Batch& batch,
                              IntRect area, Surface& target) {
    const InverseTransform inverse(transform);
    const Vec2 from = quad.get_source_origin(), extent = quad.get_source_size();
    const bool transparent_is_no_op = batch.blend != Blend::mask && batch.blend != Blend::replace;
    for_each_tile(area, tile_size, [&](IntRect tile) {
        std::array<IntRect, tile_size.y> spans;
        IntRect covered;
        for (int row = 0; row < tile.h; ++row)
            covered = covered.joined(spans[row] = inverse.get_span(tile, tile.y + row));
        if (covered.empty()) return;
        const Source source{sampled_.get_views(worker_).untransformed.get(), -covered.corner()};
        sampled_.fill(0, IntRect::at({0, 0}, covered.size()));
        for (const IntRect span : spans) {
            if (span.empty()) continue;
            sample_line(static_cast<const Surface&>(*batch.texture),
                        from + inverse.map_pixel_center(span.x, span.y) * extent,
                        inverse.step_x * extent, batch.filter == Batch::Filter::linear,
                        sampled_.at(span.x - covered.x, span.y - covered.y), span.w);
            if (!transparent_is_no_op) blend(source, quad.tint, batch.blend, span, target);
        }
        if (transparent_is_no_op) blend(source, quad.tint, batch.blend, covered, target);
    });
}

void Rasterizer::blend(Source source, Pixel tint, Blend blend, IntRect area, Surface& target) {
    const Pixel alpha = tint >> 24;
    if (tint == alpha * 0x01010101 && blend != Blend::multiply) {
        return composite(get_pixman_operator(blend), source,
                         alpha == 255 ? nullptr : opacity_mask_.set_color(tint), target, area);
    }
    // pixman cannot tint and blend in one step, so the tinted source goes through a tile.
    for_each_tile(area, tile_size, [&](IntRect tile) {
        composite(PIXMAN_OP_SRC, {source.image, source.offset + tile.corner()},
                  tint == white.pixel() ? nullptr : tint_mask_.set_color(tint), tile_,
                  IntRect::at({0, 0}, tile.size()));
        if (blend != Blend::multiply) {
            return composite(get_pixman_operator(blend),
                             {tile_.get_views(worker_).untransformed.get(), -tile.corner()},
                             nullptr, target, tile);
        }
        for (int row = 0; row < tile.h; ++row)
            multiply_row(tile_.at(0, row), target.at(tile.x, tile.y + row), tile.w);
    });
}

void Rasterizer::composite(pixman_op_t operation, Source source, pixman_image_t* mask,
                           Surface& target, IntRect area) const {
    const Int2 from = source.offset + area.corner();
    pixman_image_composite32(operation, source.image, mask,
                             target.get_views(worker_).untransformed.get(), from.x, from.y, 0, 0,
                             area.x, area.y, area.w, area.h);
}

} // namespace wick::software
