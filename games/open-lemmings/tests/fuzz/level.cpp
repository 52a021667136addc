// Any level that loads can be serialized, built and simulated.
#include <Service/level_io/level_file.hpp>
#include <Sim/autoplay.hpp>
#include <Sim/level_builder.hpp>

#include <wick/testing/fuzz.hpp>

using namespace lumikins;

void wick::testing::fuzz(const Path& file) {
    const Level level = load_level(file);
    must(reread([&] { return parse_level(serialize_level(level), "again"); }) == level,
         "the level round-trips through YAML");
    must(reread([&] { return parse_level(serialize_level(level, Syntax::json), "again.json"); }) ==
             level,
         "the level round-trips through JSON");

    World world(level);
    Autoplay(level.solution).run(world, 300);
    // A mutated solution rarely triggers, so every skill is also assigned directly.
    for (int number = 1; number <= world.released(); ++number)
        world.assign_skill(number, all_skills[number % all_skills.size()]);
    Autoplay().run(world, 500);
    must(world.saved() + world.lost() + std::ssize(world.lumikins()) == world.released(),
         "every released Lumikin is saved, lost or active");
}
