// Backward compatibility with the file formats of earlier releases.
#include <Service/level_io/draft_file.hpp>
#include <Service/level_io/level_file.hpp>
#include <Service/level_io/replay_file.hpp>
#include <Sim/autoplay.hpp>

#include <catch2/catch.hpp>

using namespace lumikins;

namespace {

wick::Path sample(std::string_view name) {
    return wick::get_game_directory("open-lemmings") / "tests/game/data" / name;
}

bool wins(const Level& level, const std::vector<Step>& steps) {
    World world(level);
    Autoplay autoplay(steps);
    autoplay.run(world, 3000);
    return world.won() && autoplay.done();
}

} // namespace

TEST_CASE("A level in format 1 is still read completely, and won") {
    const Level level = load_level(sample("level-1.yaml"));
    const std::string text = wick::read_file(sample("level-1.yaml"));
    CHECK(serialize_level(level) == text.substr(text.find("format: 1")));
    CHECK(wins(level, level.solution));
    CHECK(wins(level, level.records.at(0).steps));
}

TEST_CASE("A replay in format 1 still wins") {
    const char* name = GENERATE("replay-1.yaml", "replay-1-rules-2.yaml");
    const Replay replay = read_replay(wick::yaml::load(sample(name)));
    CHECK(replay == Replay{"meadow",
                           {{.skill = Skill::glide, .lumikin = 2, .tick = 90},
                            {.skill = Skill::bash, .x = 294, .y = 150, .facing = Facing::right}}});
    CHECK(wins(load_level(sample("meadow.yaml")), replay.steps));
}

TEST_CASE("A stored replay in format 1 is still read with its score") {
    CHECK(read_replay(wick::yaml::load(sample("replay-1-kept.yaml"))) ==
          Replay{"meadow",
                 {{.skill = Skill::bash, .lumikin = 1, .tick = 400}},
                 {6, 1},
                 "0123456789012345"});
}

TEST_CASE("Drafts in formats 1 and 2 are still read") {
    const DraftFile one = DraftFile::read(wick::yaml::load(sample("draft-1.json")));
    REQUIRE(one.entries.size() == 1);
    CHECK(parse_level(one.entries[0].level, "draft").terrain.size() == 2);

    const DraftFile two = DraftFile::read(wick::yaml::load(sample("draft-2.json")));
    REQUIRE(two.entries.size() == 2);
    CHECK(two.entries[0] == one.entries[0]);
    CHECK(two.entries[1].file == "/levels/über.yaml");
}

TEST_CASE("A draft in format 3 is read with its lock number, and written back unchanged") {
    const DraftFile draft = DraftFile::read(wick::yaml::load(sample("draft-3.json")));
    REQUIRE(draft.entries.size() == 2);
    CHECK(draft.entries[0].lock_number == 0);
    CHECK(draft.entries[1].lock_number == 2);
    CHECK(draft.write().text() + '\n' == wick::read_file(sample("draft-3.json")));
}
