#include "scenario.hpp"

#include <catch2/catch.hpp>

namespace lumikins {
namespace {

Material mirrored(Material material) {
    return material == Material::oneway_left    ? Material::oneway_right
           : material == Material::oneway_right ? Material::oneway_left
                                                : material;
}

} // namespace

Level mirrored(Level level) {
    const auto flip_pixel = [&](int& x) { x = level.width - 1 - x; };
    const auto flip_rect = [&](Box& box) { box.x = level.width - box.x - box.w; };
    for (Shape& shape : level.terrain) {
        if (shape.form == Form::rect) flip_rect(shape.box);
        if (shape.form == Form::ellipse) shape.box.x = level.width - shape.box.x;
        for (ControlPoint& point : shape.points) point.x = level.width - point.x;
        shape.material = mirrored(shape.material);
    }
    for (Hatch& hatch : level.hatches) {
        flip_pixel(hatch.x);
        hatch.facing = opposite(hatch.facing);
    }
    for (Point& exit : level.exits) flip_pixel(exit.x);
    for (Point& trap : level.traps) flip_pixel(trap.x);
    for (Pool& pool : level.pools) flip_rect(pool.rect);
    for (Step& step : level.solution) {
        if (step.x) flip_pixel(*step.x);
        if (step.facing) step.facing = opposite(*step.facing);
    }
    return level;
}

Scenario::Scenario(Facing facing) : level{.roughen = false}, flipped_(facing == Facing::left) {
    level.skills.counts.fill(20);
    add_rect({0, floor, width, Terrain::height - floor});
}

void Scenario::add_rect(Box box, Material material) {
    level.terrain.push_back({.box = box, .material = material});
}

int Scenario::add_lumikin(int x, int y, Facing facing) {
    const int number = static_cast<int>(initial_lumikins_.size()) + 1;
    initial_lumikins_.push_back(
        mirror_if_flipped({.number = number, .x = x, .y = y, .facing = facing}));
    return number;
}

World& Scenario::world() {
    if (world_) return *world_;
    level.lumikins = static_cast<int>(initial_lumikins_.size());
    world_.emplace(flipped_ ? mirrored(level) : level);
    Snapshot start = world_->take_snapshot();
    for (Lumi& lumi : initial_lumikins_) {
        if (world_->terrain().solid(lumi.x, lumi.y)) lumi.state = State::walk;
    }
    start.lumikins = initial_lumikins_;
    start.counters.released = level.lumikins;
    world_->restore(start);
    return *world_;
}

void Scenario::assign_skill(int number, Skill skill) {
    REQUIRE(world().assign_skill(number, skill));
}

void Scenario::run(int ticks) {
    for (int i = 0; i < ticks; ++i) {
        world().step();
        for (const Event& event : world().events()) ++events_[index_of(event.kind)];
    }
}

void Scenario::run_until(wick::FunctionRef<bool()> done) {
    for (int ticks = 0; !done(); ++ticks) {
        if (ticks == 60 * rules::ticks_per_second) FAIL("the condition did not hold within 60 s");
        run(1);
    }
}

void Scenario::run_while(int number, State state) {
    run_until([&] { return !is_active(number) || (*this)[number].state != state; });
}

Lumi Scenario::operator[](int number) {
    if (!is_active(number)) FAIL("Lumikin " << number << " is not active");
    return mirror_if_flipped(*world().find_lumikin(number));
}

Lumi Scenario::mirror_if_flipped(Lumi lumi) const {
    if (flipped_) {
        lumi.x = width - 1 - lumi.x;
        lumi.facing = opposite(lumi.facing);
    }
    return lumi;
}

Material Scenario::get_material(int x, int y) {
    return flipped_ ? mirrored(world().terrain().at(width - 1 - x, y)) : world().terrain().at(x, y);
}

int Scenario::count_pixels(Material material, Box box) {
    int pixels = 0;
    for (int y = box.y; y < box.y + box.h; ++y) {
        for (int x = box.x; x < box.x + box.w; ++x)
            pixels += get_material(x, y) == material ? 1 : 0;
    }
    return pixels;
}

} // namespace lumikins
