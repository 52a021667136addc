#pragma once

#include <wick/gfx/pixmap.hpp>
#include <wick/gfx/simd.hpp>
#include <wick/jobs/thread_pool.hpp>

#include <memory>
#include <optional>

namespace wick {

/// How a source color is combined with the destination.
enum class Blend {
    normal,
    add,      ///< additive; shares a batch with `normal`
    multiply, ///< darkens
    brighten, ///< destination + destination * source: light on a surface
    screen,   ///< lightens without saturating
    mask,     ///< destination * source alpha
    replace,
};

/// Pixels owned by a back end. Every texture can be sampled and can be a render target.
class Texture {
public:
    explicit Texture(Int2 size) : size_(size) {}
    virtual ~Texture() = default;
    Texture(const Texture&) = delete;
    Texture& operator=(const Texture&) = delete;

    Int2 size() const { return size_; }
    virtual void write(Int2 position, const Pixmap& pixels) = 0;
    virtual void fill(Pixel pixel) = 0;
    virtual Pixmap read() = 0;
    /// Increases the height and preserves the contents. The new rows are undefined.
    virtual void grow_to_height(int height) = 0;

    bool opaque = false; ///< every pixel is known to have alpha 255, so blending can be skipped
    bool is_atlas_page = false;

protected:
    Int2 size_;
};

/// One textured rectangle.
struct Quad {
    static constexpr int axis_aligned = -1;

    /// The texture coordinates, in texels, of the left, top, right and bottom edges.
    simd::Floats source;
    /// Those edges in whole target pixels, clipped. For a rotated quad, its bounding box.
    simd::Floats edges;
    Pixel tint = white.pixel();
    /// An index into `DrawList::transforms`, or `axis_aligned`.
    int transform_index = axis_aligned;

    static Quad from_rects(IntRect destination, Rect source) {
        return {simd::Box(source).get_edges(),
                simd::Box(Rect::at(destination.corner(), destination.size())).get_edges()};
    }
    Vec2 get_source_origin() const { return {source[0], source[1]}; }
    /// Negative on a flipped axis.
    Vec2 get_source_size() const { return Vec2(source[2], source[3]) - get_source_origin(); }
    IntRect get_bounds() const {
        const auto pixels = __builtin_convertvector(edges, simd::Ints);
        return {pixels[0], pixels[1], pixels[2] - pixels[0], pixels[3] - pixels[1]};
    }
};

/// A rotated quad in target pixels: the source's top left corner, and the two edges from it.
struct QuadTransform {
    Vec2 origin, x_axis, y_axis;

    float get_determinant() const { return x_axis.x * y_axis.y - x_axis.y * y_axis.x; }
};

/// Consecutive quads that share their render state.
struct Batch {
    /// `any` is for quads whose samples are all at texel centers, where the filters agree.
    enum class Filter { any, nearest, linear };

    std::shared_ptr<Texture> texture;
    Blend blend;
    Filter filter;
    std::optional<IntRect> clip; ///< set if the batch has rotated quads, which are not yet clipped
    std::size_t end;             ///< one past its last quad; it begins at the previous batch's end
};

/// The draw commands for one render target, in order. Clipping and pixel snapping are already done,
/// so all back ends cover the same pixels. `Blend::add` and `Blend::brighten` are encoded as
/// `normal` and `multiply` with a tint whose alpha is 0.
struct DrawList {
    std::optional<Pixel> clear_color; ///< fills the whole target first
    std::span<const Quad> quads;
    std::vector<QuadTransform> transforms;
    std::vector<Batch> batches;
};

/// The texture sizes that a back end draws fastest.
struct TextureLayout {
    Int2 atlas_page_size{520, 4096}; ///< at its full height
    int glyph_width_multiple = 1;
    bool avoid_power_of_two = false; ///< for the sides of `ImageOptions::immutable` images
};

/// A renderer: OpenGL or software.
class Backend {
public:
    virtual ~Backend() = default;

    virtual bool has_gl() const = 0;
    virtual TextureLayout get_texture_layout() const { return {}; }
    /// The contents are undefined until written or filled.
    virtual std::shared_ptr<Texture> create_texture(Int2 size) = 0;
    virtual void draw(const DrawList& list, Texture& target, ThreadPool& workers) = 0;
    /// Blurs the bright pixels in `area` over it. The blur radius is relative to `view_size`.
    virtual void apply_bloom(Texture& /*target*/, IntRect /*area*/, Int2 /*view_size*/,
                             float /*strength*/) {}
    /// See `Canvas::warm_up_target`.
    virtual void warm_up_target(Texture& /*target*/) {}
};

} // namespace wick
