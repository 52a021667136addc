#include "drawing_support.hpp"

#include <wick/gl/gl_backend.hpp>
#include <wick/gl/layer.hpp>
#include <wick/gl/pipeline_compiler.hpp>
#include <wick/testing/golden.hpp>

using namespace test_support;

TEST_CASE("a GL layer has a depth buffer, and is composited in drawing order") {
    const GlConfiguration configuration(GENERATE(0, 1, 2));
    CanvasFixture fixture(true, {960, 540});
    const gl::Program program("test shader", R"(
        layout(location = 0) in vec3 at; out float depth;
        void main() { depth = at.z; gl_Position = vec4(at, 1.0); })",
                              R"(
        in float depth; out vec4 result;
        void main() { result = depth < 0.0 ? vec4(1, 0, 0, 1) : vec4(0, 1, 0, 1); })");
    // A near triangle at the top left, then a far one over the left half.
    const std::array<float, 18> corners{-1, 0,  -0.5F, 0, 1, -0.5F, -1, 1, -0.5F,
                                        0,  -9, 0.5F,  0, 9, 0.5F,  -9, 0, 0.5F};
    gl::Mesh mesh(3 * sizeof(float), {{gl::Attribute::vec3, 0}});
    mesh.upload(std::as_bytes(std::span(corners)));
    gl::Layer layer;
    const Pixmap frame = fixture.paint([&](Canvas& canvas) {
        canvas.rect(canvas.view(), pure_blue);
        layer.draw(canvas, {100, 50, 200, 200}, [&] {
            program.use();
            mesh.draw();
        });
        canvas.rect({100, 240, 10, 10}, white);
    });
    CHECK(frame.at(220, 120) == pure_red.pixel());
    CHECK(frame.at(220, 400) == pure_green.pixel());
    CHECK(frame.at(500, 120) == pure_blue.pixel());
    CHECK(frame.at(210, 490) == white.pixel());
}

TEST_CASE("an OpenGL error throws, and does not affect the next frame") {
    CanvasFixture fixture(true);
    CHECK_THROWS_WITH(fixture.paint([](Canvas&) { glEnable(0); }), Contains("OpenGL error 0x0500"));
    CHECK_THROWS_WITH(fixture.paint([](Canvas& canvas) {
        canvas.rect(canvas.view(), pure_red);
        const gl::Program program("water.glsl", "oops", "");
    }),
                      Contains("water.glsl: the shader does not compile"));
    CHECK(fixture.paint({}).at(9, 9) == black.pixel());

    gl::Layer layer;
    CHECK_THROWS_WITH(CanvasFixture(false).paint(
                          [&](Canvas& canvas) { layer.draw(canvas, canvas.view(), [] {}); }),
                      Contains("needs OpenGL"));
}

TEST_CASE("bloom affects the world pass, and not later drawing") {
    const GlConfiguration configuration(GENERATE(0, 2));
    const bool gl = GENERATE(false, true), pixel_art = GENERATE(false, true);
    const Pixmap frame = CanvasFixture(gl, {960, 600}).paint([&](Canvas& canvas) {
        canvas.world({.pixel_art = pixel_art, .bloom = 1},
                     [&] { canvas.rect({50, 50, 20, 20}, pure_red); });
        canvas.rect({300, 50, 20, 20}, pure_red);
        canvas.rect({42, 50, 4, 20}, pure_blue);
    });
    CHECK(((frame.at(146, 150) >> 16 & 255) > 30) == gl);
    CHECK(frame.at(88, 150) == pure_blue.pixel());
    CHECK(frame.at(599, 150) == black.pixel());
}

TEST_CASE("a program that loads only OpenGL ES 3.0 renders what desktop OpenGL does") {
    const TemporaryDirectory directory;
    const auto take_shot = [&](const std::string& api) {
        const Path path = directory.path() / (api + ".png");
        ChildProcess process =
            start_game_process({"shot", "2", to_utf8(path), "--scene", "SamplerScene"},
                               {"WICK_GL=" + api, "MESA_GLES_VERSION_OVERRIDE=3.0"});
        REQUIRE(process.status() == 0);
        return Pixmap::load(path);
    };
    CHECK(testing::Difference::between(take_shot("1"), take_shot("es")).is_within_tolerance());
}

TEST_CASE("the environment selects the OpenGL API and disables the driver quirks") {
    const GlConfiguration configuration(GENERATE(1, 2));
    CanvasFixture fixture(true);
    CHECK(gl::is_gles_context() == (configuration.index == 2));
    const gl::DriverQuirks& quirks = gl::get_driver_state(fixture.graphics().backend()).quirks;
    CHECK_FALSE(
        (quirks.use_bgra_textures || quirks.split_draw_calls || quirks.precompile_variants));
    const Image image =
        fixture.graphics().image(Pixmap({16, 16}), {.alone = true, .immutable = true});
    CHECK(image.texture->size() == Int2(16, 16));
}

TEST_CASE("a shader may use GLSL 3.30 on desktop OpenGL, with or without a version line") {
    CanvasFixture fixture(true);
    const std::string version = GENERATE("", "\n#version 330 core\n");
    // GLSL ES has no implicit conversion from int to float.
    CHECK_NOTHROW(gl::Program("desktop shader",
                              version + "void main() { float w = 1; gl_Position = vec4(w); }",
                              version + "out vec4 result; void main() { result = vec4(1) / 2; }"));
}

TEST_CASE("a pixel attribute reaches the shader as RGBA") {
    const GlConfiguration configuration(GENERATE(0, 2));
    CanvasFixture fixture(true);
    struct Vertex {
        Vec2 position;
        Pixel color = 0xff336699;
    };
    const gl::Program program("vertex color shader", R"(
        layout(location = 0) in vec2 position; layout(location = 1) in vec4 in_color; out vec4 color;
        void main() { color = in_color; gl_Position = vec4(position, 0.0, 1.0); })",
                              "in vec4 color; out vec4 result; void main() { result = color; }");
    gl::Mesh mesh(sizeof(Vertex), {{gl::Attribute::vec2, offsetof(Vertex, position)},
                                   {gl::Attribute::pixel, offsetof(Vertex, color)}});
    const std::array vertices{Vertex{{-1, -1}}, Vertex{{3, -1}}, Vertex{{-1, 3}}};
    mesh.upload(std::as_bytes(std::span(vertices)));
    gl::Layer layer;
    const Pixmap frame = fixture.paint([&](Canvas& canvas) {
        layer.draw(canvas, canvas.view(), [&] {
            program.use();
            mesh.draw();
        });
    });
    CHECK(frame.at(9, 9) == 0xff336699);
}

TEST_CASE("pipelines from a compiler job draw depth-tested quads") {
    const GlConfiguration configuration(GENERATE(0, 1, 2));
    Player player({.scene = "BlankScene", .gl = true, .use_threads = GENERATE(true, false)});
    Graphics& graphics = player.app().graphics;
    const std::vector<gl::QuadPipelineOptions> options{
        {"quad shader",
         "uniform sampler2D image; void main() { result = texture(image, uv) * tint; }",
         gl::QuadMode::depth_written,
         {{"image", true}}}};
    gl::PipelineCompiler compiler(graphics, player.app().jobs, options);
    player.run_until([&] { return compiler.poll(); });
    const gl::QuadPipelines pipelines = compiler.get_pipelines()
                                            ? compiler.get_pipelines()
                                            : gl::compile_pipelines(graphics, options);

    const Image target = graphics.target({4, 4});
    const Image image = graphics.image(Pixmap({1, 1}, white.pixel()));
    gl::QuadBatch3d batch;
    batch.draw_pass(
        target, pipelines->front(), [](glm::vec3 position) { return glm::vec4(position, 1); },
        [&] {
            batch.add_sprite(image, {-1, -1, -0.5F}, {1, 0, 0}, {0, 1, 0}, pure_red.pixel());
            batch.add_sprite(image, {-1, -1, 0.5F}, {2, 0, 0}, {0, 2, 0}, pure_blue.pixel());
        });
    const Pixmap frame = target.texture->read();
    CHECK((frame.at(0, 0) == pure_red.pixel() && frame.at(3, 3) == pure_blue.pixel()));
}
