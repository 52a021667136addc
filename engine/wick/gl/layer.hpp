#pragma once

#include <wick/gfx/canvas.hpp>
#include <wick/gl/objects.hpp>

namespace wick::gl {

/// Loads a program from two files, with hot reload.
inline Live<Program> load_program(Watcher& watcher, const Path& vertex, const Path& fragment) {
    const std::string name = to_utf8(vertex) + " with " + to_utf8(fragment.filename());
    return {watcher, {vertex, fragment}, [=] {
                return Program(name, read_file(vertex), read_file(fragment));
            }};
}

/// Runs `drawing` with `target` bound and premultiplied alpha blending enabled, then restores the
/// state that the canvas relies on. Flush the canvas first.
void draw_over(Surface& target, Canvas::Drawing drawing);
/// The same, but clears `target` and enables the depth test.
void draw_in_depth(Surface& target, Canvas::Drawing drawing);

/// A render target with a depth buffer for a game's own OpenGL, composited by the canvas.
class Layer {
public:
    /// Calls `draw_in_depth` on a target with the pixel size of `area`, and draws the result there.
    /// In `drawing`, y points up, as usual in OpenGL.
    void draw(Canvas& canvas, Rect area, Canvas::Drawing drawing);

private:
    Image target_;
};

} // namespace wick::gl
