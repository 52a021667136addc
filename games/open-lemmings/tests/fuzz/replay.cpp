// Property: every accepted replay round-trips, and its orders reproduce its run.
#include <Service/level_io/level_file.hpp>
#include <Service/level_io/replay_file.hpp>
#include <Sim/autoplay.hpp>

#include <wick/testing/fuzz.hpp>

using namespace lumikins;

void wick::testing::fuzz(const Path& file) {
    static const World start(
        load_level(get_game_directory("open-lemmings") / "tests/game/data/meadow.yaml"));
    const Replay replay = read_replay(yaml::load(file));
    must(reread([&] { return parse_replay(format_replay(replay), "again"); }) == replay,
         "it reads back equal");

    World first = start, second = start;
    Autoplay autoplay(replay.steps);
    autoplay.run(first, 600);
    Autoplay(autoplay.orders()).run(second, 600);
    must(first.hash() == second.hash(), "the orders that it gave make the same run");
}
