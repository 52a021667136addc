#include "bench.hpp"

#include <Sim/timeline.hpp>

#include <wick/core/error.hpp>
#include <wick/core/random.hpp>

namespace lumikins::bench {
namespace {

/// Steel walls and a steel floor, covered by `surface_material` with a step every few pixels.
Level make_enclosure(int width, int lumikin_count, int interval, Material surface_material) {
    Level level{
        .width = width, .lumikins = lumikin_count, .interval = interval, .hatches = {{100, 40}}};
    level.skills.counts.fill(9999);
    wick::Random random(1);
    Shape rough{
        .form = Form::polygon, .points = {{width, 140}, {0, 140}}, .material = surface_material};
    for (int x = 0; x < width; x += std::max(5, width / 250))
        rough.points.push_back({x, random.between(58, 62)});
    level.terrain = {rough,
                     {.box = {0, 0, 20, 232}, .material = Material::steel},
                     {.box = {width - 20, 0, 20, 232}, .material = Material::steel},
                     {.box = {0, 130, width, 102}, .material = Material::steel}};
    return level;
}

double measure_step_nanoseconds(int lumikin_count, bool blockers) {
    constexpr int ticks = 100;
    World world(make_enclosure(1200, lumikin_count, 1, Material::steel));
    while (world.tick() < lumikin_count + 200) world.step();
    for (int number = 1; blockers && number <= lumikin_count; number += 50)
        world.assign_skill(number, Skill::block);
    std::vector<double> times(101);
    for (double& time : times) {
        time = measure_milliseconds([&] {
            for (int i = 0; i < ticks; ++i) world.step();
        });
    }
    if (std::ssize(world.lumikins()) != lumikin_count)
        throw wick::Error("Lumikins left the benchmark's enclosure");
    return get_percentile(times, 0.5) * 1e6 / ticks / lumikin_count;
}

} // namespace

Measurements time_walkers() {
    return {{"step", measure_step_nanoseconds(1000, false)},
            {"step of 10,000", measure_step_nanoseconds(10'000, false)},
            {"step among blockers", measure_step_nanoseconds(1000, true)}};
}

Measurements time_rewind() {
    constexpr int ticks = 18'000, lumikin_count = 100;
    Timeline timeline(make_enclosure(2400, lumikin_count, 20, Material::earth));
    for (int tick = 0; tick < ticks; timeline.step(), ++tick) {
        if (tick % 30 == 0)
            timeline.assign_skill(1 + tick / 30 * 7 % lumikin_count, all_skills[4 + tick / 30 % 4]);
    }
    double worst = 0;
    for (int tick = 59; tick < ticks; tick += 60) {
        std::vector<double> times(3);
        for (double& time : times) {
            Timeline copy = timeline; // a seek leaves keyframes that would speed up the next one
            time = measure_milliseconds([&] { copy.seek(tick); });
        }
        worst = std::max(worst, get_percentile(times, 0.5));
    }
    return {{"worst", worst}, {"orders", timeline.orders().size()}};
}

} // namespace lumikins::bench
