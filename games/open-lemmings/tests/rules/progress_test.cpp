// Content keys, which win is stored, and the migration of format 1 progress.
#include <Service/campaign.hpp>
#include <Service/level_io/level_file.hpp>
#include <Service/level_io/level_paths.hpp>
#include <Service/level_io/steps.hpp>
#include <Sim/autoplay.hpp>

#include <wick/core/hash.hpp>

#include <catch2/catch.hpp>

using namespace lumikins;

namespace {

wick::Path get_progress_sample(std::string_view name) {
    return wick::get_game_directory("open-lemmings") / "tests/game/data" / name;
}

using LevelEdit = void (*)(Level&);

/// A player's data directory. Each call is a separate run of the game.
struct ProgressFixture {
    wick::TemporaryDirectory directory;
    Level meadow = load_level(get_progress_sample("meadow.yaml"));
    Level pack_a = load_level(get_progress_sample("same-id-a.yaml"));
    Level pack_b = load_level(get_progress_sample("same-id-b.yaml"));

    /// Plays `steps` until `saved` Lumikins are home, records the win and returns its orders.
    static std::vector<Step> record_win(Progress& progress, const Level& level,
                                        std::vector<Step> steps, int saved) {
        World world(level);
        Autoplay autoplay(std::move(steps));
        while (world.saved() < saved && world.tick() < 3000) autoplay.run(world, world.tick() + 1);
        REQUIRE(world.saved() == saved);
        progress.record_win(compute_content_key(level), world, autoplay.orders());
        return autoplay.orders();
    }
    template <class Use>
    auto use_progress(const Level& level, const Use& use) {
        wick::Saves saves(directory.path());
        Progress progress(saves);
        progress.migrate_format_1_score(level, compute_content_key(level));
        auto result = use(progress, compute_content_key(level));
        CHECK(saves.take_errors().empty());
        return result;
    }
    std::vector<Step> win(const Level& level, const std::vector<Step>& steps, int saved) {
        return use_progress(level, [&](Progress& progress, const ContentKey& /*key*/) {
            return record_win(progress, level, steps, saved);
        });
    }
    std::optional<Score> load_score(const Level& level) {
        return use_progress(level, std::mem_fn(&Progress::get_score));
    }
    std::optional<std::vector<Step>> load_replay(const Level& level) {
        return use_progress(level, std::mem_fn(&Progress::load_best_replay));
    }
    wick::Path get_replay_path(const Level& level) const {
        return directory.path() / Progress::get_replay_name(compute_content_key(level));
    }
    void install_sample(std::string_view sample, std::string_view name) const {
        wick::write_file(directory.path() / name, wick::read_file(get_progress_sample(sample)));
    }

    void write_format_1_score(const std::string& id, Score score) const {
        using wick::Json;
        const Json entry = Json::object({{"saved", score.saved}, {"skills", score.skills}});
        wick::write_file(
            directory.path() / "progress.json",
            Json::object({{"format", 1}, {"levels", Json::object({{id, entry}})}}).text());
    }
    void write_format_1_replay(const Level& level, Score score) const {
        wick::Hash seal;
        seal.add(serialize_level(level), serialize_steps("steps", level.solution), score.saved,
                 score.skills);
        std::string text = format_replay({level.id, level.solution, score, seal.hex()});
        text[text.find("rules: ") + 7] = '1';
        wick::write_file(directory.path() / "replays" / (level.id + ".yaml"), text);
    }
};

} // namespace

TEST_CASE("A content key is the same in every release") {
    CHECK(compute_content_key(load_level(get_progress_sample("meadow.yaml"))).hex ==
          "424a54c77c70eae8");
    CHECK(compute_content_key(load_level(get_progress_sample("level-1.yaml"))).hex ==
          "ae681219ccbac98c");
}

TEST_CASE_METHOD(ProgressFixture, "A content key ignores a level's looks and texts") {
    meadow.pools = {{{600, 140, 20, 10}}, {{700, 140, 20, 10}}};
    meadow.exits.push_back({800, 150});
    const ContentKey original = compute_content_key(meadow);
    const auto edits = std::to_array<LevelEdit>({
        [](Level& level) { level.id = level.name = level.guide = level.hint = "other"; },
        [](Level& level) { level.world = 3; },
        [](Level& level) { level.seed = 9; }, // it is not roughened, so only scenery uses this
        [](Level& level) { level.terrain[0].skin = Skin::wood; },
        [](Level& level) { level.terrain.push_back({.box = {9, 160, 9, 9}, .skin = Skin::rock}); },
        [](Level& level) { level.terrain.push_back({.box = {9, 9, 99, 99}, .behind = true}); },
        [](Level& level) { std::ranges::reverse(level.terrain); },
        [](Level& level) { std::ranges::reverse(level.exits); },
        [](Level& level) { std::ranges::reverse(level.pools); },
        [](Level& level) { level.pools[0].liquid = Liquid::lava; },
        [](Level& level) { level.scenery.emplace_back(); },
        [](Level& level) { level.records.push_back({"old", std::exchange(level.solution, {})}); },
    });
    for (const LevelEdit edit : edits) {
        edit(meadow);
        CHECK(compute_content_key(meadow) == original);
    }
}

TEST_CASE_METHOD(ProgressFixture, "A content key changes with everything that the rules read") {
    std::set<ContentKey> keys{compute_content_key(meadow)};
    const auto edits = std::to_array<LevelEdit>({
        [](Level& level) { ++level.width; },
        [](Level& level) { ++level.lumikins; },
        [](Level& level) { --level.save; },
        [](Level& level) { ++level.interval; },
        [](Level& level) { level.roughen = true; },
        [](Level& level) { ++level.seed; },
        [](Level& level) { ++level.skills[Skill::dig]; },
        [](Level& level) { ++level.hatches[0].y; },
        [](Level& level) { level.hatches[0].facing = Facing::left; },
        [](Level& level) { ++level.exits[0].x; },
        [](Level& level) { level.traps.push_back({500, 150}); },
        [](Level& level) { level.pools.push_back({{600, 140, 20, 10}}); },
        [](Level& level) { ++level.pools[0].rect.h; },
        [](Level& level) { level.terrain[2].material = Material::oneway_left; },
        [](Level& level) { level.terrain[2].behind = true; },
        [](Level& level) { level.terrain.push_back({.box = {0, 0, 1, 1}}); },
        [](Level& level) { level.terrain.push_back({.box = {level.width - 1, 231, 1, 1}}); },
    });
    for (const LevelEdit edit : edits) {
        edit(meadow);
        CHECK(keys.insert(compute_content_key(meadow)).second);
    }
}

TEST_CASE_METHOD(ProgressFixture, "A stored win is ranked by its sealed score") {
    const std::vector<Step> wasteful{{.skill = Skill::glide}, meadow.solution.front()};
    const std::vector<Step> left_early = win(meadow, meadow.solution, 5); // the sixth was walking
    REQUIRE(load_replay(meadow) == left_early);

    SECTION("it is not simulated to see whether it would have saved more") {
        const std::vector<Step> all_saved = win(meadow, wasteful, 6);
        CHECK(load_replay(meadow) == all_saved);
    }
    SECTION("a shorter run with the same orders does not lower it") {
        win(meadow, meadow.solution, 6);
        win(meadow, meadow.solution, 5);
        win(meadow, wasteful, 6);
        CHECK(load_replay(meadow) == left_early);
    }
    SECTION("a refunded build does not count against it") {
        const Step build{.skill = Skill::build, .lumikin = 1}, glide{.skill = Skill::glide};
        const Step bash{.skill = Skill::bash, .lumikin = 1}, through = meadow.solution.front();
        const std::vector<Step> three_skills = win(meadow, {build, build, build, bash, through}, 6);
        win(meadow, {glide, glide, build, through}, 6);
        CHECK(load_replay(meadow) == three_skills);
    }
    SECTION("a file that was edited by hand is simulated") {
        Replay edited = read_replay(wick::yaml::load(get_replay_path(meadow)));
        edited.score.saved = 1;
        wick::write_file(get_replay_path(meadow), format_replay(edited));
        win(meadow, wasteful, 5);
        CHECK(load_replay(meadow) == left_early);
    }
}

TEST_CASE_METHOD(ProgressFixture,
                 "An edited level has its own progress, until the edit is undone") {
    const std::vector<Step> orders = win(meadow, meadow.solution, 6);
    Level edited = meadow;
    edited.lumikins = 5;
    CHECK_FALSE(load_score(edited));
    CHECK_FALSE(load_replay(edited));
    win(edited, {{.skill = Skill::glide}, meadow.solution.front()}, 5);
    CHECK(load_score(edited) == Score{5, 2});
    CHECK(load_score(meadow) == Score{6, 1});
    CHECK(load_replay(meadow) == orders);
}

TEST_CASE_METHOD(ProgressFixture, "A replay from newer rules is neither replaced nor moved") {
    const std::string newer = "{format: 1, level: meadow, rules: 99, wind: 3, steps: []}";
    wick::write_file(get_replay_path(meadow), newer);
    wick::Saves saves(directory.path());
    Progress progress(saves);
    record_win(progress, meadow, meadow.solution, 6);
    CHECK(wick::read_file(get_replay_path(meadow)) == newer);
    const auto errors = saves.take_errors();
    REQUIRE(errors.size() == 1);
    CHECK(errors[0].kind == wick::Saves::SaveError::newer);
}

TEST_CASE_METHOD(ProgressFixture, "A win that could not be written is written at exit") {
    const wick::Path data_directory = directory.path() / "data";
    const ContentKey key = compute_content_key(meadow);
    std::vector<Step> best_orders;
    wick::write_file(data_directory, "a file where the directory must go");
    {
        wick::Saves saves(data_directory);
        Progress progress(saves);
        best_orders = record_win(progress, meadow, meadow.solution, 6);
        record_win(progress, meadow, {{.skill = Skill::glide}, meadow.solution.front()}, 5);
        REQUIRE_FALSE(saves.take_errors().empty());
        CHECK(progress.load_best_replay(key) == best_orders);
        wick::remove_file(data_directory);
    }
    wick::Saves saves(data_directory);
    const Progress progress(saves);
    CHECK(progress.get_score(key) == Score{6, 1});
    CHECK(progress.load_best_replay(key) == best_orders);
}

TEST_CASE_METHOD(ProgressFixture, "Format 1 progress counts for every campaign level") {
    for (const wick::Path& file : list_campaign_files()) {
        const Level level = load_level(file);
        CAPTURE(level.id, compute_content_key(level).hex);
        write_format_1_score(level.id, {level.save, 99});
        wick::Saves saves(directory.path());
        CHECK(Progress(saves).get_score(compute_content_key(level)) == Score{level.save, 99});
    }
}

TEST_CASE_METHOD(ProgressFixture, "Format 1 progress of a shared id goes to the sealed level") {
    // The first release wrote these on a win of pack B, after one of pack A.
    install_sample("progress-1-same-id.json", "progress.json");
    install_sample("replay-1-same-id.yaml", "replays/level-1.yaml");
    Level variant = pack_b; // on which the replay has the same result
    variant.save = 2;
    CHECK_FALSE(load_score(pack_a));
    SECTION("and then to no other") {
        CHECK(load_score(pack_b) == Score{2, 0});
        CHECK_FALSE(load_score(variant));
    }
    SECTION("even if another has been credited first") {
        CHECK(load_score(variant) == Score{2, 0});
        CHECK(load_score(pack_b) == Score{2, 0});
    }
    CHECK_FALSE(load_score(pack_a));
    const auto stored = ProgressFile::read(wick::yaml::load(directory.path() / "progress.json"));
    CHECK(stored.format_1_scores.at("level-1") == Score{5, 0});
}

TEST_CASE_METHOD(ProgressFixture, "Format 1 progress and its replay follow the content") {
    write_format_1_score("meadow", {6, 0}); // no skill, in another win than the replay's
    write_format_1_replay(meadow, {6, 1});
    Level edited = meadow;
    edited.lumikins = 7;
    CHECK_FALSE(load_score(edited));

    SECTION("the sealed level takes the whole score, and keeps it under another id") {
        CHECK(load_score(meadow) == Score{6, 0});
        meadow.id = "renamed";
        CHECK(load_score(meadow) == Score{6, 0});
    }
    SECTION("a level whose looks have changed takes the whole score too") {
        meadow.world = 2;
        CHECK(load_score(meadow) == Score{6, 0});
    }
    CHECK(load_replay(meadow) == meadow.solution);
    win(meadow, {{.skill = Skill::glide}, meadow.solution.front()}, 6);
    CHECK(load_replay(meadow) == meadow.solution);
}

TEST_CASE_METHOD(ProgressFixture,
                 "A format 1 score with no replay goes to one level that it fits") {
    write_format_1_score("level-1", {5, 1});
    CHECK_FALSE(load_score(pack_b));
    CHECK(load_score(pack_a) == Score{5, 1});
    ++pack_a.interval;
    CHECK_FALSE(load_score(pack_a));
}

TEST_CASE_METHOD(ProgressFixture, "Format 1 progress of a modified campaign level stays with it") {
    const Level original = load_level(list_campaign_files().front());
    Level modified = original;
    modified.save = 1;
    modified.id = "own-" + original.id;
    write_format_1_score(modified.id, {1, 1});
    write_format_1_replay(modified, {1, 1});
    modified.id = original.id;
    CHECK_FALSE(load_score(original));
    CHECK(load_score(modified) == Score{1, 1});
}

TEST_CASE_METHOD(ProgressFixture, "Progress in format 2 is read whole") {
    install_sample("progress-2.json", "progress.json");
    CHECK(load_score(meadow) == Score{6, 1});
    const wick::Path file = directory.path() / "progress.json";
    CHECK(ProgressFile::read(wick::yaml::load(file)).write().text() + '\n' ==
          wick::read_file(file));
}

TEST_CASE("A stored content key cannot name another file") {
    const auto root = wick::yaml::parse("{format: 2, levels: {../x: {saved: 1, skills: 1}}}", "p");
    CHECK_THROWS_WITH(ProgressFile::read(root), Catch::Contains("content key '../x'"));
}

TEST_CASE_METHOD(ProgressFixture,
                 "A rules 1 win through steel keeps its score, and yields its replay") {
    // Under rules 1 all six walked out through the roof. Now they must mine under it.
    Level level{.id = "roof",
                .lumikins = 6,
                .save = 5,
                .roughen = false,
                .hatches = {{200, 140}},
                .exits = {{420, 150}}};
    level.skills[Skill::mine] = 1;
    level.terrain = {{.box = {0, 150, 480, 9}},
                     {.box = {0, 200, 480, 9}, .material = Material::steel},
                     {.form = Form::stroke,
                      .points = {{100, 150, 2}, {200, 110, 2}, {300, 150, 2}},
                      .material = Material::steel}};
    level.exits.push_back({420, 200});
    write_format_1_score(level.id, {6, 0});
    write_format_1_replay(level, {6, 0});
    CHECK(load_replay(level) == std::vector<Step>{});

    const std::vector<Step> orders = win(level, {{.skill = Skill::mine, .x = 210}}, 5);
    CHECK(load_replay(level) == orders);
    CHECK(load_score(level) == Score{6, 0});
}
