#include <wick/gfx/sprite_batcher.hpp>

#include <wick/gfx/sampling.hpp>

#include <cmath>
#include <utility>

namespace wick {

void SpriteBatcher::begin_frame(Texture& screen) {
    screen_ = target_ = &screen;
    deferred_screen_clear_.reset();
    counts = {};
    snapper_.reset();
    clear(black.pixel());
}

void SpriteBatcher::set_target(Texture& target, IntRect clip) {
    if (&target != target_) {
        // A clear is cheapest in the same pass as the drawing after it. Nothing samples the screen,
        // so its clear can wait.
        if (target_ == screen_ && list_.batches.empty())
            std::swap(deferred_screen_clear_, list_.clear_color);
        flush();
        if (&target == screen_) std::swap(deferred_screen_clear_, list_.clear_color);
    }
    // Axis-aligned quads are clipped here, so only rotated ones tie a batch to a clip rectangle.
    if (clip != clip_ && open_batch_ && open_batch_->clip) open_batch_ = nullptr;
    target_ = &target;
    clip_changed_ |= std::exchange(clip_, clip) != clip;
    const simd::Box bounds = Rect::at(clip.corner(), clip.size());
    clip_min_ = bounds.get_corner();
    clip_max_ = clip_min_ + bounds.get_size();
}

void SpriteBatcher::begin_batch(const Image& image, Blend blend, Batch::Filter filter) {
    const std::size_t quad_count = next_quad_ - quads_.data();
    if (quad_count == quads_.size()) {
        quads_.resize(2 * quad_count);
        next_quad_ = &quads_[quad_count];
    }
    if (open_batch_ && open_batch_->texture == image.texture && open_batch_->blend == blend) {
        if (open_batch_->filter == Batch::Filter::any) open_batch_->filter = filter;
        if (filter == Batch::Filter::any || filter == open_batch_->filter) return;
    }
    if (!list_.batches.empty()) list_.batches.back().end = quad_count - 1;
    open_batch_ = &list_.batches.emplace_back(Batch{image.texture, blend, filter, {}, quad_count});
    clip_changed_ = false;
}

void SpriteBatcher::add_general_quad(const Image& image, simd::Box source, simd::Box destination,
                                     Color tint, Blend blend) {
    const simd::Floats snapped = snapper_.snap(destination.get_edges());
    simd::Floats edges = snapped < clip_min_ ? clip_min_ : snapped;
    edges = edges > clip_max_ ? clip_max_ : edges;
    if (!simd::all_low(edges < simd::repeat_high(edges))) return; // empty, or NaN

    const simd::Floats size = destination.get_size(), source_size = source.get_size();
    const simd::Floats pixel_count = simd::repeat_high(snapped) - simd::repeat_low(snapped);
    const simd::Ints unscaled = (simd::abs(size - simd::abs(source_size)) < size_tolerance) &
                                (simd::abs(size - pixel_count) < size_tolerance);
    TexelMapping mapping{unscaled ? simd::repeat_low(snapped) : destination.get_corner(),
                         source.get_corner(),
                         (unscaled ? (source_size < 0 ? -size : size) : source_size) / size};

    const simd::Ints on_whole_texels = source.get_corner() == simd::round(source.get_corner());
    Batch::Filter filter = Batch::Filter::linear;
    if (simd::all_low((unscaled & on_whole_texels) | (source_size == 0))) {
        filter = Batch::Filter::any;
    } else if (!image.smooth) {
        filter = Batch::Filter::nearest;
        mapping = map_to_whole_pixels(source, destination, snapper_).value_or(mapping);
    } else if (image.is_part) {
        return split_clamped_quad(source, mapping, edges, [&](const Quad& quad) {
            push_quad(image, quad, tint, blend, Batch::Filter::linear);
        });
    }
    push_quad(image, {mapping.to_texels(edges), edges}, tint, blend, filter);
}

void SpriteBatcher::add_rotated_quad(const Image& image, Rect source, QuadTransform transform,
                                     Color tint, Blend blend) {
    // At right angles, pixel centers often fall on texel boundaries, where back ends round apart.
    if (!image.smooth) transform.origin -= 1.0F / 32;
    const auto& [origin, x_axis, y_axis] = transform;
    const Vec2 extent{std::abs(x_axis.x) + std::abs(y_axis.x),
                      std::abs(x_axis.y) + std::abs(y_axis.y)};
    const Rect bounds = Rect::around(origin + (x_axis + y_axis) / 2.0F, extent)
                            .overlap(Rect::at(clip_.corner(), clip_.size()));
    if (!(bounds.w > 0 && bounds.h > 0 && std::abs(transform.get_determinant()) > 0.01F)) return;
    if (image.is_part) source = inset_rotated_source(source, transform, image.smooth);

    const Int2 first(bounds.corner()), end(bounds.corner() + bounds.size() + 1.0F);
    if (open_batch_ && !open_batch_->clip && clip_changed_) open_batch_ = nullptr;
    Quad quad = Quad::from_rects(IntRect::at(first, end - first).overlap(clip_), source);
    quad.transform_index = static_cast<int>(list_.transforms.size());
    push_quad(image, quad, tint, blend,
              image.smooth ? Batch::Filter::linear : Batch::Filter::nearest);
    list_.transforms.push_back(transform);
    open_batch_->clip = clip_;
}

void SpriteBatcher::clear(Pixel color) {
    discard_pending();
    list_.clear_color = color;
}

void SpriteBatcher::flush() {
    if (list_.batches.empty() && !list_.clear_color) return;
    list_.quads = {quads_.data(), next_quad_};
    if (!list_.batches.empty()) list_.batches.back().end = list_.quads.size();
    backend_.draw(list_, *target_, workers_);
    counts.batches += static_cast<int>(list_.batches.size());
    counts.quads += static_cast<int>(list_.quads.size());
    discard_pending();
}

void SpriteBatcher::discard_pending() {
    list_.clear_color.reset();
    next_quad_ = quads_.data();
    list_.transforms.clear();
    list_.batches.clear();
    open_batch_ = nullptr;
}

} // namespace wick
