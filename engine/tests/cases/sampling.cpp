// Seeded property tests of pixel snapping and texture sampling, on both back ends.
#include "support.hpp"

#include <numbers>

using namespace test_support;

namespace {

constexpr Color tile_color = rgb(0x00ff00), neighbor_color = rgb(0xff0000);

/// Renders a frame with any view size and screen size, over a blue background.
Pixmap render_view(CanvasFixture& fixture, Int2 view_size, Int2 screen_size,
                   FunctionRef<void(Canvas&)> drawing) {
    Canvas canvas(fixture.graphics(), fixture.app().font, view_size);
    const auto screen = fixture.graphics().backend().create_texture(screen_size);
    canvas.frame(*screen, [&] {
        canvas.rect(canvas.view(), rgb(0x0000ff));
        drawing(canvas);
    });
    return screen->read().part(fit_view(view_size, screen_size));
}

int get_channel_error(Pixel a, Pixel b) {
    int error = 0;
    for (const int shift : {0, 8, 16}) {
        error = std::max(error, std::abs(static_cast<int>(a >> shift & 255) -
                                         static_cast<int>(b >> shift & 255)));
    }
    return error;
}

int count_mismatches(const Pixmap& a, const Pixmap& b, int tolerance) {
    const Pixel *first = a.pixels().data(), *second = b.pixels().data();
    int count = 0;
    for (int i = a.size().x * a.size().y; i-- > 0;)
        count += first[i] != second[i] && get_channel_error(first[i], second[i]) > tolerance;
    return count;
}

Pixmap make_noise(Random& random, Int2 size) {
    Pixmap noise(size);
    for (Pixel& pixel : noise.pixels()) pixel = rgb(random.below(1 << 24)).pixel();
    return noise;
}

/// Returns `tile` as the center part of a 3x3 tile set, with its origin at its top left corner.
Image make_tile_part(Graphics& graphics, const Pixmap& tile, ImageOptions options) {
    const Int2 size = tile.size();
    Pixmap tile_set(size * 3, neighbor_color.pixel());
    for (int y = 0; y < size.y; ++y)
        std::copy_n(&tile.at(0, y), size.x, &tile_set.at(size.x, size.y + y));
    options.origin = size;
    return graphics.image(tile_set, options).part(Rect::at({0, 0}, size));
}

struct TileGrid {
    Int2 view_size{320, 180}, screen_size = view_size;
    int tile_size = 16;
    float zoom = 1;
    Vec2 camera{0, 0};
    bool subtract_camera = false; // from each position, instead of through a transform
    bool smooth = false;
    SpriteStyle style{.tint = white.faded(0.5F)}; // translucent, so that an overlap shows too
};

/// A gap, an overlap or a neighbor's texel makes a pixel differ from the expected blend.
void check_uniform_grid(CanvasFixture& fixture, const TileGrid& grid) {
    const Image tile =
        make_tile_part(fixture.graphics(), Pixmap(Int2(grid.tile_size), tile_color.pixel()),
                       {.smooth = grid.smooth});
    const auto size = static_cast<float>(grid.tile_size);
    const Int2 first = Int2(grid.camera / size) - 2,
               last = Int2((grid.camera + Vec2(grid.view_size) / grid.zoom) / size) + 2;
    const Vec2 subtracted = grid.subtract_camera ? grid.camera : Vec2(0);
    const Pixmap frame =
        render_view(fixture, grid.view_size, grid.screen_size, [&](Canvas& canvas) {
            canvas.transformed({(subtracted - grid.camera) * grid.zoom, grid.zoom}, [&] {
                for (int y = first.y; y <= last.y; ++y) {
                    for (int x = first.x; x <= last.x; ++x)
                        canvas.sprite(tile, Vec2(x, y) * size - subtracted, grid.style);
                }
            });
        });
    CAPTURE(fixture.graphics().has_gl(), grid.screen_size.x, grid.screen_size.y, grid.tile_size,
            grid.zoom, grid.camera.x, grid.camera.y, grid.subtract_camera, grid.smooth);
    REQUIRE(count_mismatches(frame, Pixmap(frame.size(), 0xff007f80), 2) == 0);
}

} // namespace

TEST_CASE("adjacent tiles cover each pixel once at 1366x768 and at zoom 1.1", "[sampling]") {
    CanvasFixture fixture(GENERATE(false, true));
    for (const bool smooth : {false, true}) {
        check_uniform_grid(fixture, {.screen_size = {1366, 768}, .smooth = smooth});
        check_uniform_grid(fixture, {.screen_size = {960, 540}, .zoom = 1.1F, .smooth = smooth});
    }
}

TEST_CASE("adjacent tiles cover each pixel once at any size, zoom and offset", "[sampling]") {
    CanvasFixture fixture(GENERATE(false, true));
    Random random(17);
    for (int i = 0; i < 120; ++i) {
        const bool unscaled = random.below(5) == 0;
        const float extent = random.below(3) == 0 ? 20'000 : 100;
        check_uniform_grid(
            fixture,
            {.view_size = {160, 90},
             .screen_size =
                 unscaled ? Int2(160, 90) : Int2(random.between(100, 700), random.between(60, 400)),
             .tile_size = random.between(5, 32),
             .zoom =
                 unscaled ? 1 + random.below(2) * random.real(-1e-3F, 1e-3F) : random.real(0.4F, 3),
             .camera = {random.real(-extent, extent), random.real(-extent, extent)},
             .subtract_camera = random.below(2) == 0,
             .smooth = random.below(2) == 0,
             .style = {.tint = white.faded(0.5F),
                       .flip_x = random.below(2) == 0,
                       .flip_y = random.below(2) == 0}});
    }
}

TEST_CASE("adjacent tiles round a shared edge alike when it is at a rounding tie", "[sampling]") {
    CanvasFixture fixture(false);
    const float zoom = GENERATE(1.0F, 1.25F, 3.0F);
    for (int step = -60; step <= 60; ++step) {
        const float offset = -(0.5F + EdgeSnapper::bias + step * 5e-7F) / zoom;
        check_uniform_grid(fixture, {.view_size = {400, 20},
                                     .zoom = zoom,
                                     .camera = Vec2(offset),
                                     .subtract_camera = true});
    }
}

TEST_CASE("a linearly filtered part looks like a separate image of its texels", "[sampling]") {
    CanvasFixture fixture(GENERATE(false, true));
    Random random(18);
    for (int i = 0; i < 80; ++i) {
        const Pixmap tile = make_noise(random, {random.between(1, 20), random.between(1, 20)});
        const Vec2 position{random.real(-5, 85), random.real(-5, 85)};
        const SpriteStyle style{.scale = {random.real(0.5F, 6), random.real(0.5F, 6)},
                                .flip_x = random.below(2) == 0,
                                .flip_y = random.below(2) == 0};
        const auto render = [&](const Image& image) {
            return render_view(fixture, {80, 80}, {80, 80},
                               [&](Canvas& canvas) { canvas.sprite(image, position, style); });
        };
        const Image part = make_tile_part(fixture.graphics(), tile, {.alone = i % 2 == 0});
        CAPTURE(fixture.graphics().has_gl(), i);
        REQUIRE(count_mismatches(render(part), render(fixture.graphics().image(tile)), 7) == 0);
    }
}

TEST_CASE("a rotated part shows none of its neighbors' texels", "[sampling]") {
    CanvasFixture fixture(GENERATE(false, true));
    Random random(19);
    for (int i = 0; i < 100; ++i) {
        const Image part = make_tile_part(fixture.graphics(),
                                          Pixmap(Int2(random.between(2, 16)), tile_color.pixel()),
                                          {.smooth = i % 2 == 0});
        const SpriteStyle style{.scale = Vec2(random.real(1, 4)), .angle = random.real(-3, 3)};
        const Pixmap frame = render_view(fixture, {128, 128}, {128, 128}, [&](Canvas& canvas) {
            canvas.sprite(part, {64, 64}, style);
        });
        CAPTURE(fixture.graphics().has_gl(), i);
        REQUIRE(std::ranges::count(frame.pixels(), tile_color.pixel()) > 0);
        REQUIRE(std::ranges::none_of(frame.pixels(), [](Pixel p) { return (p >> 16 & 255) > 1; }));
    }
}

TEST_CASE("the back ends select the same texels for nearest-filtered sprites", "[sampling]") {
    const auto render_all = [](bool gl) {
        CanvasFixture fixture(gl);
        Random random(20);
        std::vector<Pixmap> frames;
        for (int i = 0; i < 200; ++i) {
            constexpr std::array common_scales{0.25F, 0.5F, 0.75F, 1.25F, 1.5F, 2.5F};
            const bool is_common = i % 2 == 0, is_rotated = i % 8 == 0;
            const Int2 size = is_common ? Int2(random.between(1, 8), random.between(1, 8)) * 4
                                        : Int2(random.between(1, 40), random.between(1, 40));
            const Image image = fixture.graphics().image(
                make_noise(random, size), {.smooth = false, .alone = random.below(2) == 0});
            const float scale = is_common ? common_scales[random.below(6)] : random.real(0.3F, 3);
            const Vec2 position = is_common ? Vec2(random.between(100, 140)) / 2.0F
                                            : Vec2(random.real(-9, 120), random.real(-9, 120));
            const SpriteStyle style{
                .scale = Vec2(scale),
                .angle = is_rotated ? random.between(1, 3) * std::numbers::pi_v<float> / 2 : 0,
                .flip_x = random.below(2) == 0,
                .flip_y = random.below(2) == 0};
            frames.push_back(render_view(fixture, {128, 128}, {128, 128}, [&](Canvas& canvas) {
                canvas.sprite(image, position, style);
            }));
        }
        return frames;
    };
    const std::vector<Pixmap> software = render_all(false);
    const EnvironmentOverride quirks("WICK_DRIVER_QUIRKS", GENERATE("1", "0"));
    const std::vector<Pixmap> gl = render_all(true);
    for (std::size_t i = 0; i < software.size(); ++i) {
        CAPTURE(i);
        CHECK(count_mismatches(software[i], gl[i], 0) == 0);
    }
}

TEST_CASE("a magnified nearest-filtered sprite shows every texel, in order", "[sampling]") {
    CanvasFixture fixture(GENERATE(false, true));
    Random random(21);
    for (int i = 0; i < 60; ++i) {
        const Pixmap row = make_noise(random, {random.between(1, 24), 1});
        const Image part = make_tile_part(fixture.graphics(), row, {.smooth = false});
        const Pixmap frame = render_view(fixture, {128, 4}, {128, 4}, [&](Canvas& canvas) {
            canvas.sprite(part, {random.real(2, 3), 0}, {.scale = {random.real(1, 5), 4}});
        });
        std::vector<Pixel> colors;
        std::ranges::unique_copy(frame.pixels().first(128), std::back_inserter(colors));
        REQUIRE(std::ranges::equal(std::span(colors).subspan(1, colors.size() - 2), row.pixels()));
    }
}
