// The sprite benchmark for Wick, through the public Canvas API: one call per sprite.
#include "work.hpp"

#include <wick/app/app.hpp>
#include <wick/gfx/canvas.hpp>
#include <wick/runtime/display.hpp>

#include <numbers>

using namespace bench;

/// Never called: `Display` shares a unity file with the code that starts a game.
void wick::set_up(App& /*app*/) {}

int main(int /*argument_count*/, char** arguments) {
    const Work work(arguments);
    wick::Display display({.size = {width, height}, .window = true, .gl = work.gl});
    if (display.get_backend().has_gl() != work.gl) return 1;
    display.show();
    wick::Watcher watcher;
    wick::Graphics graphics(display.get_backend(), watcher);
    const wick::Font font({work.directory + "font.ttf"});
    wick::Canvas canvas(graphics, font, {width, height});
    std::vector<wick::Image> images;
    images.reserve(image_files.size());
    for (const char* file : image_files)
        images.push_back(graphics.load(work.directory + file, {.origin = {side / 2, side / 2}}));

    const auto draw_label = [&](int index, wick::Vec2 corner) {
        canvas.text(work.labels[index], corner + wick::Vec2(0, 7.7F), {.size = font_size});
    };
    const auto draw_all = [&](int frame) {
        canvas.rect(canvas.view(), {paper[0], paper[1], paper[2]});
        int i = 0;
        for (const Sprite& sprite : work.sprites) {
            const wick::Vec2 corner{sprite.x_at(frame), sprite.y}, center = corner + side / 2.0F;
            switch (work.kind) {
            case Kind::mixed:
                canvas.sprite(images[i % 4], center);
                if (i % label_every == 0) draw_label(i / label_every, corner);
                break;
            case Kind::tinted:
                canvas.sprite(images[0], center,
                              {.tint = {sprite.r, sprite.g, sprite.b, sprite.a}});
                break;
            case Kind::scaled:
                canvas.sprite(images[0], center, {.scale = wick::Vec2(sprite.scale)});
                break;
            case Kind::rotated:
                canvas.sprite(images[0], center,
                              {.angle = sprite.degrees * std::numbers::pi_v<float> / 180});
                break;
            default: canvas.sprite(images[0], center);
            }
            ++i;
        }
        for (int line = 0; work.kind == Kind::text && line < std::ssize(work.labels); ++line)
            draw_label(line, {Work::line_corner(line)[0], Work::line_corner(line)[1]});
    };
    work.time([&](int frame) { canvas.frame(display.get_screen(), [&] { draw_all(frame); }); },
              [&] { display.present(); }, [&] { display.get_screen().read().save(work.out); });
}
