#pragma once

#include <wick/gfx/atlas.hpp>
#include <wick/gfx/image.hpp>
#include <wick/io/watcher.hpp>

namespace wick {

/// Creates images. Small ones share a texture atlas, so they batch in any drawing order.
class Graphics {
public:
    static constexpr int max_image_size = 8192; ///< texels on each side

    Graphics(Backend& backend, Watcher& watcher)
        : backend_(backend), watcher_(watcher), atlas_(backend) {}

    /// Whether the back end is OpenGL, which bloom and everything in `wick::gl` need.
    bool has_gl() const { return backend_.has_gl(); }

    /// Loads a PNG, WebP or JPEG file, with hot reload. Throws `Error` if that fails.
    Image load(const Path& path, const ImageOptions& options = {});
    Image image(const Pixmap& pixels, const ImageOptions& options = {});
    /// Creates a transparent render target of `size` texels, for `Canvas::into`.
    Image target(Int2 size, const ImageOptions& options = {});
    /// Replaces all texels of any image, or those at `position` of one with a dedicated texture.
    static void update(const Image& image, const Pixmap& pixels, Int2 position = {0, 0});

    Backend& backend() { return backend_; }
    /// The thread pool for the software back end and for procedural images.
    ThreadPool& workers() { return workers_; }
    Watcher& watcher() { return watcher_; }
    Atlas& atlas() { return atlas_; }

private:
    std::shared_ptr<Texture> create_dedicated_texture(Int2 size, bool may_pad);

    Backend& backend_;
    Watcher& watcher_;
    Atlas atlas_;
    ThreadPool workers_;
};

} // namespace wick
