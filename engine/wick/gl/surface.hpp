#pragma once

#include <wick/gl/driver_quirks.hpp>

namespace wick::gl {

/// The OpenGL back end's `Texture`. Row 0 is the top of the image.
class Surface : public Texture {
public:
    enum class Kind { texture, window };

    Surface(DriverState& driver, Int2 size, Kind kind = Kind::texture);
    ~Surface() override;

    static Surface& of(Texture& texture) { return static_cast<Surface&>(texture); }

    void write(Int2 position, const Pixmap& pixels) override;
    void fill(Pixel pixel) override;
    Pixmap read() override;
    void grow_to_height(int height) override;

    /// Binds it to the active texture unit, with linear or nearest filtering.
    void bind(bool smooth);
    /// Binds it as the render target, with a full viewport and no scissor test.
    void bind_as_target();
    /// The same, with a depth attachment.
    void bind_with_depth();
    /// Sets the scissor box. `area` is measured from the top of the image.
    void set_scissor(IntRect area) const {
        glScissor(area.x, is_bottom_up() ? size().y - area.bottom() : area.y, area.w, area.h);
    }
    GLuint get_framebuffer();
    /// True for the window, whose row 0 is at the bottom.
    bool is_bottom_up() const { return texture_ == 0; }
    DriverState& get_driver() const { return driver_; }

private:
    GLenum get_transfer_format() const;
    void allocate_storage();
    Pixmap read_bound_framebuffer() const;

    DriverState& driver_;
    // 2D passes use a framebuffer without the depth attachment, which they would only slow down.
    GLuint texture_ = 0, framebuffer_ = 0, depth_framebuffer_ = 0, depth_buffer_ = 0;
    bool smooth_ = false;
};

/// Clears the color attachment of the bound framebuffer.
void clear_bound_target(Pixel color);

} // namespace wick::gl
