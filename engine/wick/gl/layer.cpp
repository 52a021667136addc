#include <wick/gl/layer.hpp>

#include <wick/core/error.hpp>

namespace wick::gl {

void draw_over(Surface& target, Canvas::Drawing drawing) {
    target.bind_as_target();
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);

    FenceRetainer& fences = target.get_driver().fences;
    fences.in_custom_pass = true;
    drawing();
    fences.in_custom_pass = false;
    fences.submit_pass();

    // The 2D back end sets all other state that it relies on.
    for (const GLenum feature : {GL_DEPTH_TEST, GL_CULL_FACE, GL_STENCIL_TEST}) glDisable(feature);
    glDepthMask(GL_TRUE);
    glDepthFunc(GL_LESS);
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
    glBlendEquation(GL_FUNC_ADD);
    glActiveTexture(GL_TEXTURE0);
}

void draw_in_depth(Surface& target, Canvas::Drawing drawing) {
    draw_over(target, [&] {
        target.bind_with_depth();
        glClearColor(0, 0, 0, 0);
        glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
        glEnable(GL_DEPTH_TEST);
        drawing();
    });
}

void Layer::draw(Canvas& canvas, Rect area, Canvas::Drawing drawing) {
    canvas.fit_target(target_, area);
    auto* surface = dynamic_cast<Surface*>(target_.texture.get());
    if (!surface) throw Error("gl::Layer needs OpenGL: check Graphics::has_gl() first");
    canvas.flush();
    draw_in_depth(*surface, drawing);
    canvas.stretch(target_, target_.place, {.flip_y = true});
}

} // namespace wick::gl
