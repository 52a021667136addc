// Invariants that hold on any level, under any orders.
#include "scenario.hpp"

#include <Service/level_io/level_file.hpp>
#include <Sim/level_builder.hpp>

#include <wick/core/random.hpp>
#include <wick/testing/allocations.hpp>

#include <catch2/catch.hpp>
#include <rapidcheck.h>

#include <set>
#include <sstream>

using namespace lumikins;

namespace {

constexpr int run_ticks = 700;

struct Order {
    int tick, lumikin;
    Skill skill;
};

/// A random level, with random orders.
struct Trial {
    Level level;
    std::vector<Order> orders;

    void apply_orders(World& world) const {
        for (const Order& order : orders) {
            if (order.tick == world.tick()) world.assign_skill(order.lumikin, order.skill);
        }
    }
    void play(World& world, int until) const {
        for (; world.tick() < until; world.step()) apply_orders(world);
    }
};

Shape random_shape(wick::Random& random) {
    Shape shape{.form = static_cast<Form>(random.below(5)),
                .material = static_cast<Material>(random.below(5)),
                .skin = static_cast<Skin>(random.below(6)),
                .behind = random.below(10) == 0};
    const int x = random.between(-20, 500), y = random.between(-10, 240);
    const int size = random.between(1, 70);
    if (shape.form == Form::rect || shape.form == Form::ellipse) {
        shape.box = {x, y, size, random.between(1, 40)};
        return shape;
    }
    for (int i = random.between(3, 6); i > 0; --i) {
        shape.points.push_back({x + random.between(-size, size), y + random.between(-size, size),
                                shape.form == Form::stroke ? random.between(1, 9) : 0});
    }
    return shape;
}

/// RapidCheck draws a seed for each shape and order, so a failure shrinks to the few that matter.
Trial generate_trial() {
    const auto seed = rc::gen::noShrink(rc::gen::resize(100, rc::gen::arbitrary<std::uint64_t>()));
    const auto seeds = [&](int max_size) {
        return *rc::gen::resize(max_size, rc::gen::container<std::vector<std::uint64_t>>(seed));
    };
    wick::Random random(*seed);
    const auto random_position = [&] { return Point{random.below(480), random.between(100, 200)}; };
    Trial trial{
        {.id = "trial", .lumikins = 16, .interval = random.between(1, 20), .roughen = false}, {}};
    Level& level = trial.level;
    level.skills.counts.fill(30);
    level.terrain = {{.box = {0, 180, 480, 30}}};
    for (int i = 0; i < 3; ++i) {
        const Point at = random_position();
        level.hatches.push_back({at.x, at.y - 60 * random.below(2), static_cast<Facing>(i % 2)});
    }
    level.exits = {random_position()};
    level.traps = {random_position()};
    level.pools = {
        {{random_position().x, random_position().y, random.between(1, 20), random.between(1, 9)}}};
    for (const std::uint64_t item_seed : seeds(120)) {
        level.terrain.push_back(random_shape(random = wick::Random(item_seed)));
    }
    for (const std::uint64_t item_seed : seeds(300)) {
        random = wick::Random(item_seed);
        // Mostly the skills that keep a Lumikin working and alive.
        const int skill = random.below(4) == 0 ? random.below(8) : random.between(3, 7);
        trial.orders.push_back(
            {random.below(run_ticks), random.between(1, level.lumikins),
             skill == 3 && random.below(3) > 0 ? Skill::climb : all_skills[skill]});
    }
    return trial;
}

/// The same trials in every run, unless RC_PARAMS is set.
template <class Property>
void check_on_trials(int count, const Property& property) {
    rc::detail::TestParams params{.seed = 1, .maxSuccess = count};
    if (std::getenv("RC_PARAMS")) params = rc::detail::configuration().testParams;
    const auto result = rc::detail::checkTestable([&] { property(generate_trial()); },
                                                  rc::detail::TestMetadata(), params);
    std::ostringstream report;
    rc::detail::printResultMessage(result, report);
    INFO(report.str());
    CHECK(result.template is<rc::detail::SuccessResult>());
}

template <class Visit>
void for_each_column(const Terrain& terrain, const Visit& visit) {
    for (int x = 0; x < terrain.width(); ++x) {
        for (int top = 0; top < Terrain::height; top += BitGrid::band) visit(x, top, BitGrid::band);
    }
}

/// Excludes bricks, which may be laid over a Lumikin's feet.
bool is_solid_non_brick(const Terrain& terrain, int x, int y) {
    return terrain.solid(x, y) && terrain.at(x, y) != Material::brick;
}

} // namespace

TEST_CASE("The mirrored run is the mirror of the run") {
    check_on_trials(100, [](const Trial& trial) {
        World world(trial.level), mirror(mirrored(trial.level));
        for (int tick = 1; tick <= run_ticks; ++tick) {
            trial.play(world, tick);
            trial.play(mirror, tick);
            RC_ASSERT(std::ranges::equal(world.lumikins(), mirror.lumikins(), {}, [](Lumi lumi) {
                lumi.x = 479 - lumi.x;
                lumi.facing = opposite(lumi.facing);
                return lumi;
            }));
        }
        RC_ASSERT(world.saved() == mirror.saved());
        for_each_column(world.terrain(), [&](int x, int top, int count) {
            RC_ASSERT(world.terrain().solid_rows(x, top, count) ==
                      mirror.terrain().solid_rows(479 - x, top, count));
        });
    });
}

TEST_CASE("Steel never changes, and every released Lumikin is active, saved or lost") {
    check_on_trials(100, [](const Trial& trial) {
        World world(trial.level);
        const Terrain before = world.terrain();
        int departures = 0;
        for (int tick = 1; tick <= run_ticks; ++tick) {
            trial.play(world, tick);
            for (const Event& event : world.events()) departures += event.is_departure() ? 1 : 0;
            RC_ASSERT(world.saved() + world.lost() == departures);
            RC_ASSERT(std::ssize(world.lumikins()) + departures == world.released());
        }
        for_each_column(before, [&](int x, int top, int count) {
            RC_ASSERT(world.terrain().steel_rows(x, top, count) ==
                      before.steel_rows(x, top, count));
        });
    });
}

TEST_CASE("No Lumikin passes through solid terrain, or stays outside the level") {
    check_on_trials(200, [](const Trial& trial) {
        World world(trial.level);
        for (int tick = 1; tick <= run_ticks; ++tick) {
            const std::vector<Lumi> lumikins(world.lumikins().begin(), world.lumikins().end());
            trial.play(world, tick);
            for (const Lumi& previous : lumikins) {
                const Lumi* current = world.find_lumikin(previous.number);
                if (!current) continue;
                RC_ASSERT(current->x >= 0 && current->x < 480 && current->y > 0 &&
                          current->y < Terrain::height);
                RC_ASSERT(std::abs(current->x - previous.x) <= 1);
                RC_ASSERT(current->y >= previous.y - rules::step_up &&
                          current->y <= previous.y + rules::step_down);
                // A step up passes over the terrain of the new column; every other move is through
                // air.
                const int from = current->x == previous.x ? std::min(current->y, previous.y)
                                                          : std::min(current->y - 1, previous.y);
                const int to =
                    current->x == previous.x ? std::max(current->y, previous.y) : current->y;
                for (int y = from; y < to; ++y)
                    RC_ASSERT(!is_solid_non_brick(world.terrain(), current->x, y));
            }
        }
    });
}

TEST_CASE("A snapshot, restored on any world of the level, continues to the same hash") {
    check_on_trials(100, [](const Trial& trial) {
        World world(trial.level), other(trial.level);
        trial.play(world, *rc::gen::resize(100, rc::gen::inRange(0, run_ticks)));
        const Snapshot middle = world.take_snapshot();
        trial.play(world, run_ticks);
        const std::uint64_t hash = world.hash();
        // The other world first diverges.
        Trial{{}, {{200, 1, Skill::dig}, {200, 2, Skill::block}, {200, 3, Skill::build}}}.play(
            other, 300);
        other.take_snapshot();
        for (World* each : {&world, &other}) {
            each->restore(middle);
            trial.play(*each, run_ticks);
            RC_ASSERT(each->hash() == hash);
        }
        RC_ASSERT(world.terrain() == other.terrain());
    });
}

TEST_CASE("The change log reproduces the terrain, and a chunk's version follows its pixels") {
    check_on_trials(40, [](const Trial& trial) {
        World world(trial.level);
        Terrain::Revision log;
        for (int tick = 50; tick <= run_ticks; tick += 50) {
            trial.play(world, tick);
            log = world.take_snapshot().terrain;
        }
        const Terrain fresh = build_terrain(trial.level);
        Terrain replayed = fresh;
        replayed.restore(log);
        RC_ASSERT(replayed == world.terrain());

        std::set<std::pair<int, int>> changed;
        for_each_column(fresh, [&](int x, int top, int count) {
            if (fresh.solid_rows(x, top, count) != replayed.solid_rows(x, top, count) ||
                fresh.brick_rows(x, top, count) != replayed.brick_rows(x, top, count)) {
                changed.emplace(x / Terrain::chunk_width, top / Terrain::chunk_height);
            }
        });
        for (int x = 0; x < fresh.chunk_columns(); ++x) {
            for (int y = 0; y < Terrain::chunk_rows(); ++y) {
                RC_ASSERT((fresh.chunk_version(x, y) != replayed.chunk_version(x, y)) ==
                          changed.contains({x, y}));
            }
        }
    });
}

TEST_CASE("A tick does not allocate, even on a copy") {
    check_on_trials(100, [](const Trial& trial) {
        const World original(trial.level);
        for (World world = original; world.tick() < run_ticks;) {
            trial.apply_orders(world);
            if (world.tick() % 100 == 0) world.take_snapshot();
            const std::size_t bytes = wick::testing::bytes_allocated_by([&] { world.step(); });
            RC_ASSERT(bytes == 0U);
        }
    });
}

TEST_CASE("A level round-trips through its text") {
    check_on_trials(30, [](const Trial& trial) {
        RC_ASSERT(parse_level(serialize_level(trial.level), "text") == trial.level);
    });
}

TEST_CASE("A snapshot's size depends on the changes, not on the level's size") {
    const auto measure_snapshot_bytes = [](int width) {
        Scenario scenario(Facing::right);
        scenario.level.width = width;
        scenario.add_lumikin(100);
        scenario.assign_skill(1, Skill::dig);
        scenario.run(60);
        return wick::testing::bytes_allocated_by([&] { scenario.world().take_snapshot(); });
    };
    CHECK(measure_snapshot_bytes(8192) == measure_snapshot_bytes(480));
    CHECK(measure_snapshot_bytes(8192) < 1000);
}
