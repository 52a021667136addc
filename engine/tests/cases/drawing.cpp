#include "drawing_support.hpp"

#include <wick/testing/golden.hpp>

#include <set>

using namespace test_support;
using testing::Difference;

namespace {

Color make_random_color(Random& random) {
    return rgb(random.below(1 << 24)).faded(random.real(0.2F, 2));
}

void draw_random_content(Canvas& canvas, Random& random, std::span<const Image> images,
                         int depth = 0) {
    for (int count = depth == 0 ? 120 : 4; count > 0; --count) {
        const auto get_position = [&] {
            return Vec2{random.real(-40, 500), random.real(-40, 290)};
        };
        const Rect area{get_position().x, get_position().y, random.real(0, 150),
                        random.real(0, 150)};
        const Color color = make_random_color(random);
        const auto blend = static_cast<Blend>(random.below(5));
        const ShapeStyle shape{random.real(-9, 30), random.real(-9, 9), blend};
        const float angle = random.below(2) ? random.real(-4, 4) : 0, scale = random.real(0.4F, 3);
        const auto draw_nested = [&] { draw_random_content(canvas, random, images, depth + 1); };
        switch (random.below(depth < 2 ? 12 : 9)) {
        case 0: canvas.rect(area, color, shape); break;
        case 1: canvas.circle(area.corner(), area.w / 3, color, shape); break;
        case 2: canvas.line(area.corner(), get_position(), scale, color, blend); break;
        case 3:
            canvas.polygon(
                std::array{get_position(), get_position(), get_position(), get_position()}, color,
                blend);
            break;
        case 4: canvas.gradient(area, color, make_random_color(random)); break;
        case 5: canvas.glow(area, color, blend); break;
        case 6:
            canvas.text("Quick wick", area.corner(), {.size = 12 * scale, .color = color});
            break;
        case 9: canvas.clipped(area.grown(40), draw_nested); break;
        case 10: canvas.transformed({area.corner(), scale / 2, angle}, draw_nested); break;
        case 11: canvas.faded(scale / 3, draw_nested); break;
        default:
            canvas.sprite(
                images[random.below(images.size())], area.corner(),
                {color, Vec2(scale), angle, random.below(2) == 0, random.below(2) == 0, blend});
        }
    }
}

Pixmap render_random_frame(bool gl, int seed) {
    Random random(seed);
    CanvasFixture fixture(gl, {random.between(300, 900), random.between(200, 500)});
    std::vector<Image> images;
    for (const int size : {7, 16, 40, 300}) {
        Pixmap pixmap({size, size});
        const Color from = make_random_color(random), to = make_random_color(random);
        for (int i = 0; i < size * size; ++i) {
            const int stripe = (i % size + i / size / 2) * 6 / size;
            pixmap.pixels()[i] = mix(from, to, stripe % 3 / 2.0F).pixel();
        }
        images.push_back(fixture.graphics().image(
            pixmap, {.scale = size > 99 ? 5.0F : 1, .smooth = size != 16}));
    }
    return fixture.paint([&](Canvas& canvas) {
        canvas.world({.pixel_art = seed % 3 == 0},
                     [&] { draw_random_content(canvas, random, images); });
    });
}

} // namespace

TEST_CASE("both back ends render random content alike") {
    const int seed = GENERATE(range(1, 10));
    const Pixmap software = render_random_frame(false, seed);
    const GlConfiguration configuration(GENERATE(0, 1, 2));
    const Difference difference = Difference::between(software, render_random_frame(true, seed));
    CAPTURE(seed, configuration.index, difference.mean, difference.max_block_mean);
    CHECK(difference.is_within_tolerance());
    CHECK(Difference::between(software, Pixmap(software.size())).mean > 20);
}

TEST_CASE("each blend mode gives the expected color") {
    CanvasFixture fixture(GENERATE(false, true));
    const std::vector<std::pair<Blend, Pixel>> results{
        {Blend::normal, 0x800000},   {Blend::add, 0xc04040},    {Blend::multiply, 0x200000},
        {Blend::brighten, 0x604040}, {Blend::screen, 0xa04040}, {Blend::mask, 0x404040}};
    for (const auto& result : results) {
        const Pixmap frame = fixture.paint([&](Canvas& canvas) {
            canvas.rect(canvas.view(), rgb(0x404040));
            canvas.rect(canvas.view(), rgb(0x800000), {.blend = result.first});
        });
        CHECK(Difference::between(frame, Pixmap(frame.size(), result.second)).mean < 0.7);
    }
}

TEST_CASE("sprites from many images, text and shapes need at most two batches") {
    CanvasFixture fixture(GENERATE(false, true));
    Random random(2);
    std::vector<Image> images(200);
    for (Image& image : images)
        image = fixture.graphics().image(Pixmap(Int2(random.between(8, 48)), pure_red.pixel()));
    fixture.paint([&](Canvas& canvas) {
        for (int i = 0; i < 1000; ++i) {
            const Vec2 at{random.real(0, 470), random.real(0, 260)};
            canvas.sprite(images[i % 200], at,
                          {.tint = make_random_color(random), .flip_x = i % 2 == 0});
            if (i % 10 != 0) continue;
            canvas.text("12", at, {.size = 8.0F + i % 3});
            canvas.rect(Rect::at(at, {9, 9}), pure_blue, {.radius = 3});
            canvas.glow(at, 9, pure_green);
        }
    });
    CHECK(fixture.counts().quads > 1500);
    CHECK(fixture.counts().batches <= 2);
}

TEST_CASE("the atlas reuses released regions, and never live ones") {
    const int index = GENERATE(-1, 0, 2);
    const GlConfiguration configuration(std::max(index, 0));
    CanvasFixture fixture(index >= 0, {48, 27});
    Random random(4);
    std::vector<std::pair<Image, Pixel>> live_images(40);
    std::set<const Texture*> pages;
    for (int iteration = 0; iteration < 3000; ++iteration) {
        const Pixel color = rgb(iteration).pixel();
        const Pixmap pixmap({random.between(1, 200), random.between(1, 200)}, color);
        auto& slot = live_images[random.below(live_images.size())];
        slot = {fixture.graphics().image(pixmap), color};
        pages.insert(slot.first.texture.get());
        if (iteration % 20 == 0) fixture.picture();
    }
    CHECK(pages.size() <= 2);
    for (const auto& slot : live_images) {
        const Pixmap frame =
            fixture.paint([&](Canvas& canvas) { canvas.stretch(slot.first, canvas.view()); });
        CHECK((frame == Pixmap(frame.size(), slot.second)));
    }
}

TEST_CASE("an image with a dedicated texture can be partially updated") {
    CanvasFixture fixture(GENERATE(false, true));
    const Image image =
        fixture.graphics().image(Pixmap({20, 20}, pure_red.pixel()), {.alone = true});
    Graphics::update(image, Pixmap({2, 2}), {5, 5});
    const Pixmap frame = fixture.paint([&](Canvas& canvas) {
        canvas.rect(canvas.view(), pure_blue);
        canvas.sprite(image, {0, 0});
        canvas.stretch(image.part({30, 30, 5, 5}), canvas.view()); // out of bounds: empty
    });
    CHECK((frame.at(4, 5) == pure_red.pixel() && frame.at(5, 5) == pure_blue.pixel()));
    CHECK_THROWS_WITH(Graphics::update(image, Pixmap({2, 2}), {19, 0}), Contains("cannot update"));
    CHECK_THROWS_WITH(Graphics::update(image.part({0, 0, 2, 2}), Pixmap({2, 2})),
                      Contains("a part"));
}

TEST_CASE("pixel art columns have uniform width at a fractional scale, letterboxed") {
    const Pixmap frame =
        CanvasFixture(GENERATE(false, true), {1400, 675}).paint([](Canvas& canvas) {
            canvas.world({.pixel_art = true}, [&] {
                for (int x = 0; x < 480; x += 3) canvas.rect(Rect::at({x, 0}, {1, 270}), white);
            });
        });
    CHECK((frame.at(99, 9) == black.pixel() && frame.at(100, 9) == white.pixel()));
    for (int stripe = 1; stripe < 160; ++stripe) {
        int brightness = 0;
        for (int x = -2; x < 5; ++x) brightness += frame.at(100 + stripe * 15 / 2 + x, 9) & 255;
        REQUIRE(brightness == Approx(2.5 * 255).epsilon(0.1));
    }
}

TEST_CASE("pixel art rows have uniform height at a fractional scale") {
    const Pixmap frame =
        CanvasFixture(GENERATE(false, true), {1200, 675}).paint([](Canvas& canvas) {
            canvas.world({.pixel_art = true}, [&] {
                for (int y = 0; y < 270; y += 3) canvas.rect(Rect::at({0, y}, {480, 1}), white);
            });
        });
    for (int stripe = 1; stripe < 90; ++stripe) {
        int brightness = 0;
        for (int y = -2; y < 5; ++y) brightness += frame.at(9, stripe * 15 / 2 + y) & 255;
        REQUIRE(brightness == Approx(2.5 * 255).epsilon(0.02));
    }
}

TEST_CASE("clipped pixel art equals the same area of the unclipped frame") {
    const bool gl = GENERATE(false, true);
    const auto frame = [&](Rect clip) {
        return CanvasFixture(gl, {1280, 720}).paint([&](Canvas& canvas) {
            canvas.clipped(clip, [&] {
                canvas.world({.pixel_art = true}, [&] {
                    for (int y = 0; y < 270; y += 2) canvas.rect(Rect::at({y, y}, {99, 1}), white);
                });
            });
        });
    };
    const Pixmap whole = frame({0, 0, 480, 270}), part = frame({0, 60, 480, 90});
    const IntRect shown{0, 160, 1280, 240};
    CHECK(std::ranges::equal(part.part(shown).pixels(), whole.part(shown).pixels()));
    CHECK(part.at(500, 401) == black.pixel());
}

TEST_CASE("tinted and untinted sprites keep their order and colors across draw calls") {
    CanvasFixture fixture(GENERATE(false, true), {480, 270});
    const Image dot = fixture.graphics().image(Pixmap({4, 4}, white.pixel()));
    Random random(6);
    Pixmap expected({480, 270}, black.pixel());
    const Pixmap frame = fixture.paint([&](Canvas& canvas) {
        for (int run = 0; run < 60; ++run) {
            const Color tint = random.below(2) ? white : rgb(random.below(1 << 24));
            for (int remaining = 1 << random.below(10); remaining > 0; --remaining) {
                const Int2 at{random.below(476), random.below(266)};
                canvas.sprite(dot, at, {.tint = tint});
                for (int i = 0; i < 16; ++i) expected.at(at.x + i % 4, at.y + i / 4) = tint.pixel();
            }
        }
    });
    CHECK(fixture.counts().quads > 4096);
    CHECK(Difference::between(frame, expected).max_block_mean <= 1);
}

TEST_CASE("an image drawn in small parts equals the image drawn whole") {
    CanvasFixture fixture(false, {480, 270});
    Random random(GENERATE(1, 2, 3));
    Pixmap pixmap({61, 40});
    for (Pixel& pixel : pixmap.pixels()) pixel = make_random_color(random).pixel();
    const Image image = fixture.graphics().image(pixmap);
    const SpriteStyle style{.tint = GENERATE(true, false) ? white : make_random_color(random),
                            .blend = GENERATE(Blend::normal, Blend::add)};
    const Color background = make_random_color(random);
    const auto render_in_parts = [&](Int2 part_size) {
        return fixture.paint([&](Canvas& canvas) {
            canvas.rect(canvas.view(), background);
            for (int y = 0; y < pixmap.size().y; y += part_size.y) {
                for (int x = 0; x < pixmap.size().x; x += part_size.x)
                    canvas.sprite(image.part(Rect::at({x, y}, part_size)), {0, 0}, style);
            }
        });
    };
    CHECK((render_in_parts({7, 9}) == render_in_parts(pixmap.size())));
}

TEST_CASE("the software back end reads nothing outside a texture") {
    CanvasFixture fixture(false, {480, 270});
    Image image = fixture.graphics().image(Pixmap({4, 4}, pure_red.pixel()), {.alone = true});
    image.source = image.source.moved({2, 2});
    const Pixmap frame = fixture.paint([&](Canvas& canvas) { canvas.sprite(image, {0, 0}); });
    CHECK(std::ranges::count(frame.pixels(), pure_red.pixel()) == 4);
}

TEST_CASE("a full-view rectangle replaces earlier drawing, unless it is clipped or faded") {
    CanvasFixture fixture(GENERATE(false, true), {480, 270});
    const auto render_corner = [&](FunctionRef<void(Canvas&, Canvas::Drawing)> scope) {
        return fixture
            .paint([&](Canvas& canvas) {
                canvas.rect({0, 0, 9, 9}, pure_red);
                scope(canvas, [&] { canvas.rect(canvas.view(), pure_blue); });
            })
            .at(0, 0);
    };
    CHECK(render_corner([](Canvas&, auto cover) { cover(); }) == pure_blue.pixel());
    CHECK(render_corner([](Canvas& c, auto cover) { c.clipped({1, 0, 479, 270}, cover); }) ==
          pure_red.pixel());
    CHECK((render_corner([](Canvas& c, auto cover) { c.faded(0.5F, cover); }) >> 16 & 255) > 100);
}

TEST_CASE("the last frame is the same whether or not earlier frames were drawn") {
    const bool gl = GENERATE(false, true);
    Player drawn({.gl = gl}), undrawn({.gl = gl});
    const auto send_to_both = [&](const Event& event, int frames) {
        for (Player* player : {&drawn, &undrawn}) player->app().input.queue_event(event);
        undrawn.run(frames);
        for (; frames > 0; --frames) {
            drawn.run();
            drawn.picture();
        }
    };
    send_to_both(event::ControlChange{key("J")}, 2);
    send_to_both(event::PointerChange{{240, 124}, event::PointerChange::down}, 3);
    for (Player* player : {&drawn, &undrawn}) player->app().scenes.push("OptionsScene");
    send_to_both(event::ControlChange{key("Down")}, 5);
    CHECK(drawn.checksum() == undrawn.checksum());
    // An image's position in the atlas can change the rounding of a filtered pixel.
    const Difference difference = Difference::between(drawn.picture(), undrawn.picture());
    INFO("gl " << gl << ", mean " << difference.mean << ", block " << difference.max_block_mean);
    CHECK((difference.mean <= (gl ? 0.01 : 0) && difference.max_block_mean == 0));
}
