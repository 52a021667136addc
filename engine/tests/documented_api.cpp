// Compile-only test of source compatibility: uses every name and call form that the documentation
// of release 0.1 shows. No function in this file is called.
// NOLINTBEGIN(bugprone-unsafe-functions, performance-unnecessary-value-param): as documented
#include <wick/wick.hpp>

#include <wick/app/text_entry.hpp>
#include <wick/core/formatted.hpp>
#include <wick/gfx/cover.hpp>
#include <wick/gl/layer.hpp>
#include <wick/gl/side_context.hpp>
#include <wick/testing/allocations.hpp>
#include <wick/testing/fuzz.hpp>
#include <wick/testing/golden.hpp>
#include <wick/testing/monkey.hpp>
#include <wick/testing/player.hpp>

#include <glm/geometric.hpp>

#include <array>
#include <memory>
#include <set>
#include <stop_token>
#include <string>

using namespace wick;

namespace documented_api {

/// Marks `values` as used.
void ignore_values(const auto&... /*values*/) {}

struct Progress {
    std::set<int> won;
    static Progress read(const yaml::Node& root) { return {{root["a"].integer({0, 9}, 0)}}; }
    Json write() const { return Json::object({{"a", 1}}); }
};

class PlayScene : public Scene {
public:
    static constexpr std::array params{"level"};

    PlayScene(App& app, BestScore& /*best*/, const yaml::Node& given)
        : app_(app), level_(given["level"].integer({1, 50}, 1)) {
        const Path file = app.path("levels/a.yaml");
        watch_ = app.watcher.watch({file}, [this, &app] { app.scenes.remake(*this); });
    }
    void update() override {
        if (pause_if_asked(app_)) return;
        position_.set(position_.now() + Vec2(1, 0));
    }
    void draw(Canvas& canvas) const override { canvas.circle(position_.on(canvas), 6, white); }
    bool is_overlay() const override { return false; }
    void resume() override {}
    void checksum(Hash& hash) const override { hash.add(level_, position_.now(), name_); }

private:
    App& app_;
    int level_;
    std::string name_;
    Smooth<Vec2> position_;
    Watcher::Watch watch_;
};

class TitleScene : public TitleScreen {
public:
    explicit TitleScene(App& app) : TitleScreen(app, "PlayScene") { ignore_values(app_, menu_); }
};

class EndScene : public Dialog {
public:
    static constexpr std::string_view params[] = {"score", "won"};

    EndScene(App& app, const yaml::Node& end)
        : Dialog(app, end["won"].flag(false) ? "won" : "lost",
                 app.texts("result", {{"score", end["score"].integer({0, 9999}, 0)}}),
                 {{"menu.again", [&app] { app.scenes.replace("PlayScene"); }},
                  {"menu.main", [&app] { app.scenes.replace("TitleScene"); }}}) {
        ignore_values(app_, menu_);
    }
};

void use_scene_stack(App& app, const std::string& text) {
    app.scenes.push("OptionsScene");
    app.scenes.push("PlayScene", {{"level", 2}});
    app.scenes.push("EndScene", {{"score", 2}, {"won", true}});
    app.scenes.replace("PlayScene", {{"level", 2}});
    app.scenes.push(
        std::make_unique<TextEntry>(app, "title.key", text, 40, [](const std::string&) {}));
    app.scenes.pop();
    ignore_values(app.scenes.find<PlayScene>(), app.scenes.top_name());
}

void use_app(App& app) {
    ignore_values(app.frame, app.ambient_seconds(), app.config.view, app.font);
    const std::string asset_path = app.path("assets/a.png");
    app.quit();
    ignore_values(app.random.below(3));
    ignore_values(app.random.between(1, 3));
    ignore_values(app.random.real(0, 1));
    ignore_values(Random(app.random.next()));
    app.add_option("name", true);
    ignore_values(app.option("name"));
    ignore_values(app.options->reduced_motion);
    app.notices.show(asset_path);
    app.hides_cursor = true;
    app.takes_text = true;
    app.set_language("sv");
    Job<int> job = app.jobs.start([](std::stop_token) { return 0; });
    if (const auto* result = job.result()) ignore_values(*result);
    app.graphics.workers().each(4, [&](int item, int worker) { ignore_values(item, worker); });
}

void use_input(App& app) {
    ignore_values(app.input.held("up"));
    ignore_values(app.input.pressed("up"));
    ignore_values(app.input.released("up"));
    ignore_values(app.input.repeated("up"));
    ignore_values(app.input.value("up"));
    ignore_values(app.input.axis("left", "right"));
    ignore_values(app.input.prompt("up"));
    ignore_values(app.input.device() == Device::pad);
    ignore_values(app.input.by_pointer());
    ignore_values(app.input.typed());
    ignore_values(app.input.dropped());
    ignore_values(app.input.interrupted());
    app.check_file = [](const Path& file) { throw Error(file.string()); };
    const auto& pointer = app.input.pointer();
    ignore_values(pointer.at, pointer.start, pointer.touch, pointer.hovering, pointer.moved);
    ignore_values(pointer.down, pointer.pressed, pointer.released, pointer.tapped);
    ignore_values(pointer.long_pressed, pointer.dragging, pointer.drag, pointer.wheel.y);
    ignore_values(pointer.swipe == Int2(0, -1), pointer.pinch);
    app.touch_pad.show();
    app.touch_pad.show({"jump"});
    app.touch_pad.show_pause();
    ignore_values(app.touch_pad.place_of("jump"));
}

void use_geometry(Vec2 point, Rect other) {
    const Rect rect{0, 0, 8, 8};
    ignore_values(Rect::at(point, point), Rect::around(point, point), ease(0.5F));
    ignore_values(rect.corner(), rect.size(), rect.centre(), rect.right(), rect.bottom());
    ignore_values(rect.contains(point), rect.touches(other));
    ignore_values(rect.moved(point), rect.grown(1), rect.overlap(other), rect.joined(other));
    ignore_values(glm::length(point));
    ignore_values(rgb(0xffc45c).faded(0.5F), mix(white, black, 0.5F), transparent);
}

void use_images(App& app, const Pixmap& pixmap, Rect area) {
    const Image image = app.graphics.load(
        app.path("assets/a.png"), {.scale = 2, .smooth = false, .origin = {1, 1}, .alone = true});
    ignore_values(app.graphics.image(pixmap));
    ignore_values(app.graphics.image(pixmap, {.smooth = false}));
    ignore_values(app.graphics.target({8, 8}));
    ignore_values(app.graphics.target({8, 8}, {.scale = 2}));
    app.graphics.update(image, pixmap, {0, 0});
    ignore_values(app.graphics.has_gl(), image.part(area), image.source);
    const Sheet sheet(app.graphics, app.path("assets/a.yaml"));
    ignore_values(sheet["walk"].looped(0.5F), sheet["walk"].once(0.5F), sheet.still("door"));
    ignore_values(Cover(), Patches(area));
}

void use_canvas(App& app, Canvas& canvas, Image& image, Rect area, Vec2 at) {
    canvas.sprite(image, at);
    canvas.sprite(image, at,
                  {.tint = white,
                   .scale = {2, 2},
                   .angle = 1,
                   .flip_x = true,
                   .flip_y = true,
                   .blend = Blend::add});
    canvas.stretch(image, area);
    canvas.stretch(image, area, {.tint = white});
    canvas.rect(area, white, {.radius = 2, .outline = 1, .blend = Blend::normal});
    canvas.circle(at, 6, white, {.outline = 1});
    canvas.line({0, -4}, {1, -7.5F}, 1.1F, white);
    canvas.polygon(std::array<Vec2, 3>{{{1, -6}, {2.5F, -8.5F}, {6, -8.5F}}}, white);
    canvas.gradient(area, white, black);
    canvas.glow({0, 0}, 26, white);
    canvas.glow(area, white);
    ignore_values(canvas.view(), canvas.between);
    canvas.text(
        "line", at,
        {.size = 10, .color = white, .align = Align::centre, .shadow = black, .font = &app.font});
    canvas.label("text", area, {.align = Align::left});
    ignore_values(canvas.text_width("line"), Align::right);
    canvas.clipped(area, [&] {});
    canvas.transformed({.offset = at, .scale = 2, .angle = 1}, [&] {});
    canvas.faded(0.5F, [&] {});
    canvas.world({.pixel_art = true, .bloom = 1}, [&] {});
    canvas.into(image, transparent, [&] {});
    canvas.into(image, {}, [&] {});
    canvas.fit_target(image, area);
    canvas.flush();
    ignore_values(canvas.counts().batches, canvas.counts().quads);
    ignore_values(Blend::multiply, Blend::brighten, Blend::screen, Blend::mask, Blend::replace);
    Sparks sparks;
    sparks.burst(at, white, 10, 20);
    sparks.update();
    sparks.draw(canvas);
}

void use_opengl(App& app, Canvas& canvas, gl::Program& program, gl::Mesh& mesh,
                const Image& target) {
    gl::Layer layer;
    layer.draw(canvas, canvas.view(), [&] {
        program.use();
        mesh.draw();
    });
    gl::draw_in_depth(gl::Surface::of(*target.texture), [&] {});
    gl::draw_over(gl::Surface::of(*target.texture), [&] {});
    ignore_values(gl::load_program(app.watcher, app.path("a.vert"), app.path("a.frag")));
    gl::SideContext context;
    context.run([] {});
}

void use_menus(App& app, Canvas& canvas, const Image& icon) {
    ui::Menu menu(app.ui);
    auto column = ui::Flow::down({180, 120, 120, 24}, 8);
    menu.button(column.next(), "text.key", [] {});
    menu.toggle(column.next(), "text.key", [] { return true; }, [](bool) {});
    menu.slider(column.next(), "text.key", 10, [] { return 1; }, [](int) {});
    menu.choice(column.next(), "text.key", [] { return std::string_view("a"); }, [](int) {});
    menu.icon_button(column.next(), [&]() -> const Image& { return icon; }, [] {});
    menu.add(ui::Widget{.box = column.next()});
    menu.on_back = [] {};
    menu.pointer_only = true;
    menu.update();
    menu.draw(canvas);
    app.ui.theme.tint(black, white);
    app.ui.theme.draw_panel(canvas, column.next());
    ignore_values(app.ui.theme.accent, app.ui.theme.text, app.ui.theme.dim_text);
}

void use_texts_and_audio(App& app, const std::string& name) {
    ignore_values(app.texts("key"));
    ignore_values(app.texts("score", {{"name", name}, {"points", 3}}));
    ignore_values(app.texts(Formatted("world.{}", name)));
    ignore_values(app.texts.or_plain(name));
    app.audio.play("pop");
    app.audio.play("assets/pop.ogg", {.volume = 0.8F, .pan = -0.5F, .semitones = 2});
    app.audio.music("assets/tune.ogg");
    app.audio.make(
        "pop",
        {{.note = 72, .seconds = 0.1F, .ring = 0.1F, .slide = -14, .wave = Wave::sine, .volume = 1},
         Tone{.note = 76}});
    ignore_values(Wave::triangle, Wave::square, Wave::noise);
    ignore_values(app.audio.times_played("pop"));
    ignore_values(app.audio.current_music());
}

void use_files(App& app, const Path& path) {
    const yaml::Node root = yaml::load(path).format(1).keys({"format", "width", "rows"});
    ignore_values(yaml::load(app.path("levels/a.yaml")));
    ignore_values(root["width"].integer({480, 8192}), root["width"].integer({0, 999}, 0));
    ignore_values(root["width"].number({0, 1}), root["width"].number({0, 1}, 0.5F));
    ignore_values(root["name"].text(), root["name"].text("a"), root["on"].flag(),
                  root["on"].flag(false));
    for (const yaml::Node& row : root["rows"].items()) ignore_values(row);
    for (const yaml::Node& entry : root.entries()) entry.fail("cause");

    BestScore best(app.saves);
    ignore_values(best.value(), best.offer(3));
    Saved<Progress> saved(app.saves, "name.json");
    ignore_values(saved->won);
    auto& progress = app.keep<Saved<Progress>>(app.saves, "progress.json");
    progress.change([level = 1](Progress& all) { all.won.insert(level); });
    const Live<int> speed(app.watcher, {path},
                          [=] { return yaml::load(path)["speed"].integer({1, 9}); });
    ignore_values(*speed);
}

void use_test_support() {
    testing::Player player({.scene = "TitleScene",
                            .params = "{}",
                            .language = "en",
                            .seed = 1,
                            .gl = false,
                            .size = {960, 540},
                            .saves = {{"name.json", "{}"}}});
    player.press("up");
    player.press("up", Device::pad);
    player.hold("up", 3);
    player.hold("up", 3, Device::pad);
    player.click({1, 1});
    player.click({1, 1}, Device::touch);
    player.click_on("Play");
    player.click_on("Play", Device::touch);
    player.drag({1, 1}, {2, 2});
    player.drag({1, 1}, {2, 2}, Device::touch);
    player.move({1, 1});
    player.touch({1, 1});
    player.run(3);
    player.run_until([&] { return player.sees("Play"); });
    player.send(Event{});
    for (const auto& text : player.texts()) ignore_values(text.box, text.fits);
    player.in_each_language([&] { ignore_values(player.flawed_texts()); });
    ignore_values(player.scene<PlayScene>(), player.scene_name(), player.app());
    player.draw();
    ignore_values(player.counts());
    player.restart();
    testing::check_golden(player.picture(), "name");
    ignore_values(testing::bytes_allocated_by([] {}));
    ignore_values(testing::bytes_held());
    testing::Monkey{.seed = 3}.play([](App&) {});
}

} // namespace documented_api

void wick::testing::fuzz(const Path& file) {
    yaml::load(file);
}

void wick::set_up(App& app) {
    auto& best = app.keep<BestScore>(app.saves);
    app.scenes.add<documented_api::TitleScene>("TitleScene", app);
    app.scenes.add<documented_api::PlayScene>("PlayScene", app, best);
    app.scenes.add<documented_api::EndScene>("EndScene", app);
}
// NOLINTEND(bugprone-unsafe-functions, performance-unnecessary-value-param)
