// Hot reload, and the debug overlay. The tests poll the watcher as a window would.
#include "scenes.hpp"

#include <wick/gl/layer.hpp>
#include <wick/testing/player.hpp>

#include <catch2/catch.hpp>

using namespace wick;
using Catch::Contains;

namespace {

constexpr Pixel red_pixel = 0xffff0000, green_pixel = 0xff00ff00;

struct ReloadFixture {
    TemporaryDirectory directory;
    Path file = directory.path() / "file.yaml", image_file = directory.path() / "picture.png";
    testing::Player player{{.scene = "BlankScene", .gl = true}};

    bool poll() { return player.app().watcher.poll(); }
    std::string get_reload_error() { return std::string(player.app().watcher.get_error()); }
    Pixel sample_color(const Image& image) {
        player.scene<test_support::BlankScene>().drawing = [&](Canvas& canvas) {
            canvas.sprite(image, {0, 0});
        };
        return player.picture().at(2, 2);
    }
};

struct LevelScene : Scene {
    int speed;
    Watcher::Watch watch;

    LevelScene(App& app, const Path& file) : speed(yaml::load(file)["speed"].integer({1, 9})) {
        watch = app.watcher.watch({file}, [this, &app] { app.scenes.remake(*this); });
    }
    void draw(Canvas& /*canvas*/) const override {}
};

} // namespace

TEST_CASE_METHOD(ReloadFixture,
                 "a live value is reloaded, and keeps its value if the file is invalid") {
    write_file(file, "speed: 1");
    const Live<int> speed(player.app().watcher, {file},
                          [&] { return yaml::load(file)["speed"].integer({1, 9}); });
    CHECK_FALSE(poll());

    write_file(file, "speed: fast");
    CHECK(poll());
    CHECK(*speed == 1);
    CHECK(player.sees("file.yaml:1"));

    write_file(file, "speed: 2");
    player.run(60);
    CHECK(*speed == 1); // only polling reloads
    poll();
    CHECK(*speed == 2);
    CHECK(player.texts().empty());
}

TEST_CASE_METHOD(ReloadFixture, "an image is reloaded for as long as it is in use") {
    const Int2 size(GENERATE(8, 400)); // in the atlas, and in its own texture
    Pixmap(size, red_pixel).save(image_file);
    Image image = player.app().graphics.load(image_file);
    Pixmap(size, green_pixel).save(image_file);
    poll();
    CHECK(sample_color(image) == green_pixel);

    Pixmap(size * 2, red_pixel).save(image_file);
    poll();
    CHECK_THAT(get_reload_error(), Contains("size has changed"));
    write_file(image_file, "half a picture");
    poll();
    CHECK_THAT(get_reload_error(), Contains("picture.png: cannot decode"));
    CHECK(sample_color(image) == green_pixel);

    image = {};
    CHECK(get_reload_error().empty());
}

TEST_CASE_METHOD(ReloadFixture,
                 "a sprite sheet is reloaded, and references to its frames stay valid") {
    Pixmap({16, 8}, red_pixel).save(image_file);
    write_file(file, "{picture: picture.png, sprites: {dot: {rect: [0, 0, 8, 8]}}}");
    const Sheet sheet(player.app().graphics, file);
    const Image& held = sheet.still("dot");
    Pixmap({16, 8}, green_pixel).save(image_file);
    poll();
    CHECK(sample_color(held) == green_pixel);

    write_file(file, "{picture: picture.png, sprites: {dot: {rect: [0, 0, 8, 8], frames: 3}}}");
    poll();
    CHECK_THAT(get_reload_error(), Contains("is outside the"));
    CHECK(sheet["dot"].frames.size() == 1);

    write_file(file, "{picture: picture.png, sprites: {dot: {rect: [0, 0, 8, 8], frames: 2}}}");
    poll();
    CHECK(get_reload_error().empty());
    CHECK(sheet["dot"].frames.size() == 2);
    CHECK(sample_color(held) == green_pixel);
}

TEST_CASE_METHOD(ReloadFixture, "texts are reloaded, and removed keys keep their old value") {
    write_file(directory.path() / "en.yaml", "texts: {kept: Old, changed: Old}");
    Texts texts({directory.path()});
    write_file(texts.get_file_paths().at(0), "texts: {changed: New}");
    texts.reload();
    CHECK(texts("changed") == "New");
    CHECK(texts("kept") == "Old");
}

TEST_CASE_METHOD(ReloadFixture, "a shader is reloaded, unless it does not compile") {
    const Path vertex = directory.path() / "a.vert", fragment = directory.path() / "a.frag";
    write_file(vertex, "void main() { gl_Position = vec4(0); }");
    write_file(fragment, "out vec4 result; void main() { result = vec4(1); }");
    const auto program = gl::load_program(player.app().watcher, vertex, fragment);
    write_file(fragment, "uniform vec4 tint; out vec4 result; void main() { result = tint; }");
    poll();
    write_file(fragment, "nonsense");
    poll();
    CHECK_THAT(get_reload_error(), Contains("a.frag"));
    CHECK(program->uniform("tint") >= 0);
}

TEST_CASE_METHOD(ReloadFixture, "a scene is remade when its file changes, and its overlays close") {
    write_file(file, "speed: 1");
    player.app().scenes.add<LevelScene>("LevelScene", player.app(), file);
    player.app().scenes.push("LevelScene");
    player.app().scenes.push("PauseScene");
    player.run(40);
    write_file(file, "speed: 0");
    poll();
    CHECK(player.scene_name() == "PauseScene");
    CHECK(player.scene<LevelScene>().speed == 1);

    write_file(file, "speed: 5");
    poll();
    CHECK(player.scene_name() == "LevelScene");
    CHECK(player.scene<LevelScene>().speed == 5);
    CHECK(get_reload_error().empty());
}

TEST_CASE_METHOD(ReloadFixture, "the debug overlay counts the game's draw calls, but not its own") {
    player.scene<test_support::BlankScene>().drawing = [](Canvas& canvas) {
        for (const float x : {0, 10, 20}) canvas.rect({x, 0, 5, 5}, white);
    };
    player.press("meter");
    CHECK(player.sees("1 draw calls, 3 quads"));
    player.press("meter");
    CHECK(player.texts().empty());
}
