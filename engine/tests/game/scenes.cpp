#include "scenes.hpp"

#include "file_scene.hpp"

namespace test_support {
namespace {

/// Has no symmetry, so that a wrong flip or rotation is visible.
Pixmap make_asymmetric_pixmap(int size) {
    Pixmap pixmap({size, size});
    for (int y = 1; y < size - 1; ++y) {
        for (int x = 1; x < size - 1 - y / 2; ++x) {
            const Color color = mix(rgb(0xff5040), rgb(0x40a0ff), static_cast<float>(x) / size);
            pixmap.at(x, y) =
                (y < size / 4 ? white : color.faded(y < size * 3 / 4 ? 1 : 0.5F)).pixel();
        }
    }
    return pixmap;
}

void draw_shapes(Canvas& canvas) {
    canvas.rect({10, 70, 50, 30}, rgb(0xe0a030));
    canvas.rect({70, 70, 50, 30}, rgb(0xe0a030).faded(0.6F), {.radius = 9});
    canvas.rect({130, 70, 50, 30}, white.faded(0.6F), {.radius = 9, .outline = 2});
    canvas.rect({190, 70, 50, 30}, white.faded(0.6F), {.radius = 3, .outline = 6});
    canvas.circle({265, 85}, 15, rgb(0x60d080));
    canvas.circle({305, 85}, 15, rgb(0x60d080), {.outline = 3});
    canvas.line({330, 100}, {370, 70}, 3, white);
    canvas.polygon(std::array<Vec2, 5>{{{395, 68}, {406, 102}, {377, 81}, {413, 81}, {384, 102}}},
                   rgb(0xffe060));
    canvas.glow({445, 85}, 25, rgb(0xffa030));
}

} // namespace

MenuScene::MenuScene(App& app, const yaml::Node& node)
    : app_(app), menu_(app.ui), color_(rgb(node["colour"].integer({0, 0xffffff}, 0x203040))) {
    auto column = ui::Flow::down({180, 80, 120, 24}, 8);
    for (const char* text : {"first", "second", "third"}) {
        menu_.button(column.next(), text, [this, text] { presses += text[0]; });
    }
}

void MenuScene::update() {
    ++updates;
    dot.set(app_.input.pressed("jump") ? Vec2(app_.random.between(20, 460), 20) : dot.now());
    menu_.update();
}

void MenuScene::draw(Canvas& canvas) const {
    canvas.rect(canvas.view(), color_);
    canvas.circle(dot.on(canvas), 6, white);
    menu_.draw(canvas);
}

SamplerScene::SamplerScene(App& app, const yaml::Node& node)
    : pixel_art_(node["pixel_art"].flag(false)),
      nearest_(app.graphics.image(make_asymmetric_pixmap(12),
                                  {.scale = 0.5F, .smooth = false, .origin = {6, 6}})),
      linear_(app.graphics.image(make_asymmetric_pixmap(48), {.scale = 2, .origin = {24, 24}})),
      large_(app.graphics.image(make_asymmetric_pixmap(400), {.scale = 6})),
      target_(app.graphics.target({120, 120}, {.scale = 2})) {}

void SamplerScene::draw(Canvas& canvas) const {
    canvas.world({.pixel_art = pixel_art_, .bloom = 1}, [&] {
        canvas.gradient(canvas.view(), rgb(0x102040), rgb(0x504050));
        draw_sprites(canvas);
        draw_shapes(canvas);
        draw_blends(canvas);
    });
    canvas.text("AVATAR Ångström, Ωμέγα, Привет", {10, 225}, {.size = 14, .shadow = black});
    canvas.text("right", {470, 255}, {.color = rgb(0xffc45c), .align = Align::right});
    canvas.label("A label breaks its lines to fit the box that it has.", {10, 236, 130, 30},
                 {.align = Align::centre});
}

void SamplerScene::draw_sprites(Canvas& canvas) const {
    const std::array<SpriteStyle, 7> styles{{{},
                                             {.flip_x = true},
                                             {.flip_y = true},
                                             {.tint = rgb(0x80ff80)},
                                             {.tint = white.faded(0.4F)},
                                             {.scale = {1.2F, 0.6F}},
                                             {.angle = 0.6F}}};
    Vec2 at{22, 18};
    for (const SpriteStyle& style : styles) {
        canvas.sprite(nearest_, at, style);
        canvas.sprite(linear_, at + Vec2(0, 30), style);
        at.x += 34;
    }
    canvas.clipped({262, 8, 30, 50}, [&] {
        canvas.sprite(large_, {255, 0});
        canvas.sprite(linear_, {290, 50}, {.angle = 1});
    });
    canvas.transformed({.offset = {330, 10}, .scale = 1.5F, .angle = 0.3F}, [&] {
        canvas.rect({0, 0, 50, 20}, rgb(0x6040a0), {.radius = 5});
        canvas.text("turned", {8, 10});
    });
    canvas.faded(0.5F, [&] { canvas.stretch(large_.part({0, 0, 30, 30}), {420, 10, 50, 40}); });
}

void SamplerScene::draw_blends(Canvas& canvas) const {
    float x = 10;
    for (const Blend blend :
         {Blend::normal, Blend::add, Blend::multiply, Blend::brighten, Blend::screen}) {
        canvas.rect({x, 125, 70, 40}, rgb(0x708060));
        canvas.sprite(large_, {x + 5, 135}, {.blend = blend});
        x += 78;
    }
    canvas.into(target_, rgb(0x30c0c0), [&] {
        canvas.text("masked", {30, 30}, {.size = 16, .color = black, .align = Align::centre});
        canvas.glow({-10, -10, 80, 80}, white, Blend::mask);
    });
    canvas.sprite(target_, {405, 130});
}

} // namespace test_support

void wick::set_up(App& app) {
    app.add_option("shiny", true);
    app.check_file = yaml::load;
    app.scenes.add<test_support::MenuScene>("MenuScene", app);
    app.scenes.add<test_support::BlankScene>("BlankScene");
    app.scenes.add<test_support::SamplerScene>("SamplerScene", app);
    app.scenes.add<test_support::FileScene>("FileScene", app);
}
