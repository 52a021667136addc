#include <wick/gl/surface.hpp>

namespace wick::gl {
namespace {

void set_bound_texture_filter(GLint filter) {
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, filter);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, filter);
}

/// Leaves the new framebuffer bound to `binding`.
GLuint create_framebuffer(GLenum binding, GLuint texture) {
    GLuint framebuffer = 0;
    glGenFramebuffers(1, &framebuffer);
    glBindFramebuffer(binding, framebuffer);
    glFramebufferTexture2D(binding, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture, 0);
    return framebuffer;
}

/// Converts between the byte orders of `Pixel` (BGRA) and GL_RGBA.
Pixmap swap_red_and_blue(Pixmap pixmap) {
    for (Pixel& pixel : pixmap.pixels())
        pixel = (pixel & 0xff00ff00) | (pixel >> 16 & 0xff) | (pixel & 0xff) << 16;
    return pixmap;
}

} // namespace

void clear_bound_target(Pixel color) {
    const auto channel = [&](int shift) { return static_cast<float>(color >> shift & 255) / 255; };
    glClearColor(channel(16), channel(8), channel(0), channel(24));
    glClear(GL_COLOR_BUFFER_BIT);
}

Surface::Surface(DriverState& driver, Int2 size, Kind kind) : Texture(size), driver_(driver) {
    if (kind == Kind::window) return;
    glGenTextures(1, &texture_);
    allocate_storage();
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAX_LEVEL, 0);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    set_bound_texture_filter(GL_NEAREST);
}

Surface::~Surface() {
    glDeleteFramebuffers(1, &framebuffer_);
    glDeleteFramebuffers(1, &depth_framebuffer_);
    glDeleteRenderbuffers(1, &depth_buffer_);
    glDeleteTextures(1, &texture_);
}

GLenum Surface::get_transfer_format() const {
    return driver_.quirks.use_bgra_textures ? GL_BGRA : GL_RGBA;
}

void Surface::allocate_storage() {
    glBindTexture(GL_TEXTURE_2D, texture_);
    // With an unsized internal format, the texture is stored in the transfer format's byte order.
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, size_.x, size_.y, 0, get_transfer_format(),
                 GL_UNSIGNED_BYTE, nullptr);
}

void Surface::write(Int2 position, const Pixmap& pixels) {
    driver_.fences.submit_unfinished_pass();
    const GLenum format = get_transfer_format();
    const Pixmap swapped = format == GL_RGBA ? swap_red_and_blue(pixels) : Pixmap();
    glBindTexture(GL_TEXTURE_2D, texture_);
    glTexSubImage2D(GL_TEXTURE_2D, 0, position.x, position.y, pixels.size().x, pixels.size().y,
                    format, GL_UNSIGNED_BYTE,
                    (format == GL_RGBA ? swapped : pixels).pixels().data());
}

void Surface::fill(Pixel pixel) {
    bind_as_target();
    clear_bound_target(pixel);
    driver_.fences.submit_pass();
}

Pixmap Surface::read_bound_framebuffer() const {
    driver_.fences.submit_unfinished_pass();
    Pixmap pixmap(size_);
    const GLenum format = get_transfer_format();
    glReadPixels(0, 0, size_.x, size_.y, format, GL_UNSIGNED_BYTE, pixmap.pixels().data());
    if (format == GL_RGBA) return swap_red_and_blue(std::move(pixmap));
    return pixmap;
}

Pixmap Surface::read() {
    bind_as_target();
    Pixmap pixmap = read_bound_framebuffer();
    for (int y = 0; is_bottom_up() && y < size_.y / 2; ++y)
        std::swap_ranges(&pixmap.at(0, y), &pixmap.at(0, y + 1), &pixmap.at(0, size_.y - 1 - y));
    return pixmap;
}

// An atlas page can grow during a game's own pass, so the framebuffer bindings are preserved.
void Surface::grow_to_height(int height) {
    GLint previous_framebuffer = 0;
    glGetIntegerv(GL_READ_FRAMEBUFFER_BINDING, &previous_framebuffer);
    const GLuint temporary_framebuffer = create_framebuffer(GL_READ_FRAMEBUFFER, texture_);
    const Pixmap contents = read_bound_framebuffer();
    glBindFramebuffer(GL_READ_FRAMEBUFFER, previous_framebuffer);
    glDeleteFramebuffers(1, &temporary_framebuffer);
    size_.y = height;
    allocate_storage();
    write({0, 0}, contents);
}

void Surface::bind(bool smooth) {
    glBindTexture(GL_TEXTURE_2D, texture_);
    if (smooth != smooth_) set_bound_texture_filter(smooth ? GL_LINEAR : GL_NEAREST);
    smooth_ = smooth;
}

void Surface::bind_as_target() {
    glBindFramebuffer(GL_FRAMEBUFFER, get_framebuffer());
    glViewport(0, 0, size().x, size().y);
    glDisable(GL_SCISSOR_TEST);
}

void Surface::bind_with_depth() {
    bind_as_target();
    if (depth_buffer_ != 0) return glBindFramebuffer(GL_FRAMEBUFFER, depth_framebuffer_);
    depth_framebuffer_ = create_framebuffer(GL_FRAMEBUFFER, texture_);
    glGenRenderbuffers(1, &depth_buffer_);
    glBindRenderbuffer(GL_RENDERBUFFER, depth_buffer_);
    glRenderbufferStorage(GL_RENDERBUFFER, GL_DEPTH_COMPONENT24, size_.x, size_.y);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_RENDERBUFFER, depth_buffer_);
}

GLuint Surface::get_framebuffer() {
    if (texture_ != 0 && framebuffer_ == 0)
        framebuffer_ = create_framebuffer(GL_FRAMEBUFFER, texture_);
    return framebuffer_;
}

} // namespace wick::gl
