#include <Service/level_io/level_file.hpp>
#include <Service/level_io/level_paths.hpp>
#include <Sim/run_outcome.hpp>

#include <wick/io/yaml.hpp>

#include <catch2/catch.hpp>
#include <fmt/core.h>

#include <algorithm>
#include <fstream>
#include <set>

using namespace lumikins;

namespace {

constexpr int lesson_count = all_skills.size();

struct Entry {
    int number;
    wick::Path file;
    Level level;
};

const std::vector<Entry>& get_campaign() {
    static const auto entries = [] {
        std::vector<Entry> loaded;
        for (const wick::Path& file : list_campaign_files()) {
            loaded.push_back({static_cast<int>(loaded.size()) + 1, file, load_level(file)});
        }
        return loaded;
    }();
    return entries;
}

struct Outcome {
    bool won;
    int saved, missed_step_count;
};

Outcome simulate_campaign_steps(const Level& level, const std::vector<Step>& steps) {
    const RunOutcome outcome = evaluate_run(World(level), steps);
    REQUIRE(outcome.has_ended);
    return {outcome.result == RunResult::won, outcome.saved,
            static_cast<int>(steps.size() - outcome.orders.size())};
}

template <class Check>
void for_each_campaign_level(const Check& check) {
    REQUIRE_FALSE(get_campaign().empty());
    for (const Entry& entry : get_campaign()) {
        INFO(wick::to_utf8(entry.file.filename()));
        check(entry.number, entry.level);
    }
}

} // namespace

TEST_CASE("Each campaign level is won by its solution, and not without skills") {
    for_each_campaign_level([](int, const Level& level) {
        const Outcome outcome = simulate_campaign_steps(level, level.solution);
        CHECK(outcome.won);
        CHECK(outcome.missed_step_count == 0);
        CHECK_FALSE(simulate_campaign_steps(level, {}).won);
    });
}

// The file is what `solve --json --ticks 18000` prints.
TEST_CASE("Each campaign solution ends in the same state, whatever the compiler", "[hashes]") {
    std::ifstream lines(wick::get_game_directory("open-lemmings") / "tests/rules/campaign.jsonl");
    for_each_campaign_level([&](int, const Level& level) {
        std::string line;
        REQUIRE(std::getline(lines, line));
        const wick::yaml::Node pinned = wick::yaml::parse(line, "campaign.jsonl");
        World world(level);
        Autoplay(level.solution).run(world, pinned["ticks"].integer({0, limits::tick}));
        CHECK(fmt::format("{:016x}", world.hash()) == pinned["hash"].text());
    });
}

TEST_CASE("Omitting any one step of a campaign solution loses") {
    for_each_campaign_level([](int, const Level& level) {
        for (int i = 0; i < std::ssize(level.solution); ++i) {
            INFO("without step " << i + 1);
            std::vector<Step> steps = level.solution;
            steps.erase(steps.begin() + i);
            CHECK_FALSE(simulate_campaign_steps(level, steps).won);
        }
    });
}

TEST_CASE("Campaign solutions tolerate a step applied 2 px early or late") {
    for_each_campaign_level([](int number, const Level& level) {
        int tried = 0, won = 0;
        std::string losses;
        for (int i = 0; i < std::ssize(level.solution); ++i) {
            if (!level.solution[i].x) continue;
            for (const int shift : {-2, 2}) {
                std::vector<Step> steps = level.solution;
                steps[i].x = steps[i].x.value_or(0) + shift;
                ++tried;
                if (simulate_campaign_steps(level, steps).won) {
                    ++won;
                } else {
                    losses += fmt::format(" step {} by {:+};", i + 1, shift);
                }
            }
        }
        INFO("lost when shifting" << losses);
        const int percent = number <= lesson_count ? 100 : 80;
        CHECK(tried > 0);
        CHECK(100 * won >= percent * tried);
    });
}

TEST_CASE("No behavior skill in a campaign solution is triggered by its tick alone") {
    for_each_campaign_level([](int, const Level& level) {
        for (const Step& step : level.solution) {
            if (step.skill == Skill::climb || step.skill == Skill::glide) continue;
            CHECK((!step.tick || step.x || step.y));
        }
    });
}

TEST_CASE("A campaign record saves more than the solution, with no fewer skills") {
    for_each_campaign_level([](int, const Level& level) {
        for (const Record& record : level.records) {
            INFO(record.name);
            const Outcome outcome = simulate_campaign_steps(level, record.steps);
            CHECK(outcome.won);
            CHECK(outcome.missed_step_count == 0);
            CHECK(outcome.saved > simulate_campaign_steps(level, level.solution).saved);
            CHECK(record.steps.size() >= level.solution.size());
        }
    });
}

TEST_CASE("Each lesson introduces one new skill and a guide, and every level has a hint") {
    std::set<Skill> taught;
    for_each_campaign_level([&](int number, const Level& level) {
        for (const Step& step : level.solution) taught.insert(step.skill);
        CHECK(std::ssize(taught) == std::min(number, lesson_count));
        CHECK(level.guide.empty() == (number > lesson_count));
        CHECK_FALSE(level.hint.empty());
    });
}

TEST_CASE("No two campaign levels share an id or a name") {
    std::set<std::string> ids, names;
    for_each_campaign_level([&](int, const Level& level) {
        CHECK(ids.insert(level.id).second);
        CHECK(names.insert(level.name).second);
    });
}

TEST_CASE("The campaign has 24 levels, two or more in each world, and half of them scroll") {
    constexpr int view_width = 480;
    std::array<int, world_names.size()> in_world{};
    int wide = 0;
    for_each_campaign_level([&](int, const Level& level) {
        ++in_world.at(level.world);
        if (level.width > view_width) ++wide;
    });
    CHECK(get_campaign().size() == 24);
    CHECK(std::ranges::min(in_world) >= 2);
    CHECK(wide >= 12);
}

TEST_CASE("The median puzzle has 5 steps or more, and the last six have 8 steps of 4 skills") {
    std::vector<std::size_t> lengths;
    for_each_campaign_level([&](int number, const Level& level) {
        if (number > lesson_count) lengths.push_back(level.solution.size());
        if (number <= std::ssize(get_campaign()) - 6) return;
        std::set<Skill> kinds;
        for (const Step& step : level.solution) kinds.insert(step.skill);
        CHECK(level.solution.size() >= 8);
        CHECK(kinds.size() >= 4);
    });
    REQUIRE_FALSE(lengths.empty());
    std::ranges::sort(lengths);
    CHECK(lengths[(lengths.size() - 1) / 2] >= 5);
}
