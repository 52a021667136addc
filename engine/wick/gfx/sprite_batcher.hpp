#pragma once

#include <wick/gfx/edge_snapper.hpp>
#include <wick/gfx/image.hpp>

namespace wick {

/// Collects quads, given in target pixels, into a draw list. It snaps and clips them, and starts a
/// new batch only when the render state changes.
class SpriteBatcher {
public:
    /// What has been submitted to the back end in this frame.
    struct Counts {
        int batches = 0;
        int quads = 0;
    };

    SpriteBatcher(Backend& backend, ThreadPool& workers) : backend_(backend), workers_(workers) {}
    SpriteBatcher(const SpriteBatcher&) = delete;
    SpriteBatcher& operator=(const SpriteBatcher&) = delete;

    /// Clears `screen` to black, and discards any quads that the previous frame did not flush.
    void begin_frame(Texture& screen);
    /// Flushes first if `target` is not the current one.
    void set_target(Texture& target, IntRect clip);
    /// A negative width or height of `source` flips that axis.
    void add_quad(const Image& image, simd::Box source, simd::Box destination, Color tint,
                  Blend blend);
    void add_rotated_quad(const Image& image, Rect source, QuadTransform transform, Color tint,
                          Blend blend);
    /// Fills the whole target, ignoring the clip rectangle.
    void clear(Pixel color);
    void flush();

    Counts counts;

private:
    /// Sizes that differ by less than this many pixels count as unscaled. It is below the snapper's
    /// tie margin, so the difference cannot move an edge across a tie.
    static constexpr float size_tolerance = 0.002F;

    void discard_pending();
    /// The general case of `add_quad`: scaled, flipped, clipped or near a rounding tie.
    void add_general_quad(const Image& image, simd::Box source, simd::Box destination, Color tint,
                          Blend blend);
    void push_quad(const Image& image, Quad quad, Color tint, Blend blend, Batch::Filter filter);
    /// Puts the last quad in a batch with this state, and reserves storage for the next quad.
    void begin_batch(const Image& image, Blend blend, Batch::Filter filter);

    Backend& backend_;
    ThreadPool& workers_;
    Texture *screen_ = nullptr, *target_ = nullptr;
    std::optional<Pixel> deferred_screen_clear_; // while another target is current
    IntRect clip_;
    simd::Floats clip_min_{}, clip_max_{}; // x, y, x, y
    std::vector<Quad> quads_{256};
    Quad* next_quad_ = quads_.data();
    DrawList list_;
    Batch* open_batch_ = nullptr; // the last batch, while more quads may join it
    bool clip_changed_ = false;   // since that batch began
    EdgeSnapper snapper_;
};

// These two are inline so that drawing a sprite is a single function call.

[[gnu::always_inline]] inline void SpriteBatcher::add_quad(const Image& image, simd::Box source,
                                                           simd::Box destination, Color tint,
                                                           Blend blend) {
    // The fast path: unscaled, unclipped, on whole texels, and not near a rounding tie.
    constexpr simd::Floats max_error{EdgeSnapper::tie_distance, EdgeSnapper::tie_distance,
                                     size_tolerance, size_tolerance};
    const simd::Floats biased =
        destination.values - simd::Floats{EdgeSnapper::bias, EdgeSnapper::bias};
    const simd::Floats snapped = simd::round(biased);
    const simd::Floats error = biased - __builtin_shufflevector(snapped, source.values, 0, 1, 6, 7);
    const simd::Floats edges = simd::repeat_low(snapped) + source.get_edge_offsets();
    if (!simd::all((simd::abs(error) < max_error) & (edges >= clip_min_) & (edges <= clip_max_) &
                   (source.values == simd::round(source.values)) & (source.get_size() > 0))) {
        return add_general_quad(image, source, destination, tint, blend);
    }
    push_quad(image, {source.get_edges(), edges}, tint, blend, Batch::Filter::any);
}

[[gnu::always_inline]] inline void SpriteBatcher::push_quad(const Image& image, Quad quad,
                                                            Color tint, Blend blend,
                                                            Batch::Filter filter) {
    Pixel premultiplied_tint = tint.pixel();
    if (blend == Blend::add || blend == Blend::brighten) {
        // With premultiplied alpha, a source with alpha 0 is additive.
        premultiplied_tint &= 0x00ffffff;
        blend = blend == Blend::add ? Blend::normal : Blend::multiply;
    } else if (image.texture->opaque && blend == Blend::normal && tint.a == 255) {
        blend = Blend::replace;
    }
    Quad& added = *next_quad_++;
    added = quad;
    added.tint = premultiplied_tint;
    const bool same_state = open_batch_ && open_batch_->texture == image.texture &&
                            open_batch_->blend == blend &&
                            (filter == Batch::Filter::any || filter == open_batch_->filter);
    if (!same_state || next_quad_ == quads_.data() + quads_.size()) [[unlikely]]
        begin_batch(image, blend, filter);
}

} // namespace wick
