// No Lumikin crosses steel, in either direction, by any movement or skill.
#include <Sim/level_builder.hpp>
#include <Sim/world.hpp>

#include <wick/core/random.hpp>

#include <catch2/catch.hpp>

using namespace lumikins;

namespace {

constexpr Point enclosure_center{240, 140};

/// Eight points around the center, at random distances.
std::vector<ControlPoint> make_random_outline(wick::Random& random) {
    constexpr auto directions = std::to_array<Point>(
        {{10, 0}, {7, 4}, {0, 6}, {-7, 4}, {-10, 0}, {-7, -4}, {0, -6}, {7, -4}});
    std::vector<ControlPoint> points;
    for (const Point direction : directions) {
        const int scale = random.between(3, 12);
        points.push_back({enclosure_center.x + direction.x * scale,
                          enclosure_center.y + direction.y * scale, random.between(1, 3)});
    }
    return points;
}

/// A closed line of single pixels. Along a diagonal, they touch only at their corners.
void add_pixel_outline(Level& level, const std::vector<ControlPoint>& points) {
    for (std::size_t i = 0; i < points.size(); ++i) {
        const ControlPoint from = points[i], to = points[(i + 1) % points.size()];
        const int length = std::max(std::abs(to.x - from.x), std::abs(to.y - from.y));
        for (int step = 0; step < length; ++step) {
            level.terrain.push_back({.box = {from.x + (to.x - from.x) * step / length,
                                             from.y + (to.y - from.y) * step / length, 1, 1},
                                     .material = Material::steel});
        }
    }
}

/// A sealed steel shape, through earth and air, with one hatch inside it and two outside.
Level make_steel_enclosure(wick::Random& random) {
    Level level{.lumikins = 30, .interval = 5, .roughen = false};
    level.skills.counts.fill(999);
    const int ground_y = enclosure_center.y + random.between(2, 50);
    level.terrain = {{.box = {0, ground_y, 480, 232 - ground_y}},
                     {.box = {60, 0, 10, 232}, .material = Material::steel},
                     {.box = {410, 0, 10, 232}, .material = Material::steel}};
    for (int i = random.below(12); i > 0; --i) {
        level.terrain.push_back({.form = Form::ellipse,
                                 .box = {random.between(100, 380), random.between(90, 200),
                                         random.between(2, 20), random.between(2, 12)},
                                 .material = i % 3 == 0 ? Material::air : Material::earth});
    }
    std::vector<ControlPoint> outline = make_random_outline(random);
    if (const int form = random.below(3); form == 0) {
        add_pixel_outline(level, outline);
    } else if (form == 1) {
        outline.push_back(outline.front());
        level.terrain.push_back(
            {.form = Form::stroke, .points = outline, .material = Material::steel});
    } else {
        const Box outer{enclosure_center.x, enclosure_center.y, random.between(30, 120),
                        random.between(20, 70)};
        const int thickness = random.between(1, 5);
        level.terrain.push_back({.form = Form::ellipse, .box = outer, .material = Material::steel});
        level.terrain.push_back(
            {.form = Form::ellipse,
             .box = {outer.x, outer.y, outer.w - thickness, outer.h - thickness},
             .material = Material::air});
    }
    level.hatches = {{enclosure_center.x, enclosure_center.y},
                     {90, ground_y - 20},
                     {390, ground_y - 20, Facing::left}};
    return level;
}

/// Flood fill: the pixels that are 4-connected to `start` without steel, in row-major order.
std::vector<bool> find_enclosed_pixels(const Level& level, Point start) {
    const std::vector<Material> pixels = paint_materials(level);
    std::vector<bool> is_enclosed(pixels.size());
    for (std::vector<Point> stack{start}; !stack.empty();) {
        const auto [x, y] = stack.back();
        stack.pop_back();
        if (x < 0 || x >= level.width || y < 0 || y >= Terrain::height) continue;
        const int index = y * level.width + x;
        if (is_enclosed[index] || pixels[index] == Material::steel) continue;
        is_enclosed[index] = true;
        for (const Point next : {Point{x - 1, y}, {x + 1, y}, {x, y - 1}, {x, y + 1}})
            stack.push_back(next);
    }
    return is_enclosed;
}

} // namespace

TEST_CASE("No Lumikin enters or leaves a sealed steel shape, whatever skills it is assigned") {
    const int seed = GENERATE(range(0, 150));
    CAPTURE(seed);
    wick::Random random(seed);
    Level level;
    std::vector<bool> is_enclosed;
    do { // the thinnest outlines are sometimes rasterized with a gap
        level = make_steel_enclosure(random);
        is_enclosed = find_enclosed_pixels(level, enclosure_center);
    } while (is_enclosed[level.hatches[1].y * level.width + level.hatches[1].x]);

    std::optional<int> crossing_tick;
    for (World world(level); world.tick() < 1500 && !crossing_tick; world.step()) {
        const Skill skill = all_skills[random.below(all_skills.size())];
        const bool disables_lumikin = skill == Skill::burst || skill == Skill::block;
        if (random.below(disables_lumikin ? 60 : 4) == 0) {
            world.assign_skill(random.between(1, level.lumikins), skill);
        }
        for (const Lumi& lumi : world.lumikins()) {
            const bool was_released_inside = (lumi.number - 1) % level.hatches.size() == 0;
            if (is_enclosed[(lumi.y - 1) * level.width + lumi.x] != was_released_inside) {
                crossing_tick = world.tick();
            }
        }
    }
    CHECK(crossing_tick.value_or(-1) == -1);
}
