#include "random_text.hpp"
#include "support.hpp"

#include <wick/io/best_score.hpp>

#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

using namespace test_support;

namespace {

struct Wins {
    std::vector<int> levels;

    static Wins read(const yaml::Node& root) {
        Wins wins;
        for (const yaml::Node& level :
             root.format(1).keys({"format", "levels"})["levels"].required().items()) {
            wins.levels.push_back(level.integer({0, INT_MAX}));
        }
        return wins;
    }
    Json write() const {
        return Json::object({{"format", 1}, {"levels", Json::list({std::from_range, levels})}});
    }
};

/// Stands for one running process of a game.
struct GameProcess {
    explicit GameProcess(const Path& directory) : saves(directory), wins(saves, "wins.json") {}

    void win(int level) {
        wins.change([level](Wins& all) { all.levels.push_back(level); });
    }

    Saves saves;
    Saved<Wins> wins;
};

int run_in_child_process(FunctionRef<void()> work) {
    const int id = fork();
    if (id == 0) {
        _exit(report_errors("the other process", [&] {
            work();
            return 0;
        }));
    }
    REQUIRE(id > 0);
    return id;
}

struct Notes {
    NameMap<std::string> texts;

    static Notes read(const yaml::Node& root) {
        Notes notes;
        for (const yaml::Node& entry : root.entries()) notes.texts[entry.key()] = entry.text();
        return notes;
    }
    Json write() const { return Json::object({std::from_range, texts}); }
};

/// Makes every write of more than a few bytes fail, until destruction.
class FullDisk {
public:
    FullDisk() {
        getrlimit(RLIMIT_FSIZE, &original_limit_);
        const rlimit full{10, original_limit_.rlim_max};
        setrlimit(RLIMIT_FSIZE, &full);
    }
    ~FullDisk() {
        setrlimit(RLIMIT_FSIZE, &original_limit_);
        std::signal(SIGXFSZ, original_handler_);
    }

private:
    rlimit original_limit_{};
    sighandler_t original_handler_ = std::signal(SIGXFSZ, SIG_IGN);
};

} // namespace

TEST_CASE("options in format 1 are still read") {
    Player player({.saves = {{"options.json", read_file(get_sample_path("options-1.json"))}}});
    const Options& options = *player.app().options;
    CHECK(options.music == 3);
    CHECK(options.sound == 10);
    CHECK((options.fullscreen && options.reduced_motion && !options.effects));
    CHECK_FALSE(player.app().option("shiny"));
    CHECK(player.sees("Erstens"));
    CHECK(player.app().input.get_controls("jump") ==
          std::vector{key("Q"), control(Device::pad, "leftx-")});
}

TEST_CASE("a best score in format 1 is still read") {
    Player player({.saves = {{"best.json", read_file(get_sample_path("best-1.json"))}}});
    CHECK(BestScore(player.app().saves).value() == 417);
}

TEST_CASE("a damaged save is kept, and the player is told") {
    const std::string damage = GENERATE(as<std::string>(), "", R"({"format": 1, "mus)",
                                        R"({"music": 99})", std::string(64, '\0'));
    Player player({.saves = {{"options.json", damage}, {"options.json.damaged-1", "older"}}});
    player.run();
    CHECK(player.sees("It has been kept as options.json.damaged-2"));
    player.press("fullscreen");
    player.restart();
    CHECK(player.app().options->fullscreen);
    CHECK(read_file(player.app().saves.directory() / "options.json.damaged-1") == "older");
    CHECK(read_file(player.app().saves.directory() / "options.json.damaged-2") == damage);
}

TEST_CASE("a save from a newer release is never overwritten") {
    const std::string newer = R"({"format": 99, "novelty": true})";
    Player player({.saves = {{"options.json", newer}}});
    player.press("fullscreen");
    CHECK(player.sees("options.json is from a newer version"));
    CHECK(player.app().options->fullscreen);
    CHECK(read_file(player.app().saves.directory() / "options.json") == newer);
}

TEST_CASE("a directory that cannot be written is reported once, and nothing is lost when it can") {
    const TemporaryDirectory home;
    write_file(home.path() / "data", "a file in the way, which stops even root");
    GameProcess process(home.path() / "data/game");
    process.win(1);
    process.win(2);
    const auto errors = process.saves.take_errors();
    REQUIRE(errors.size() == 1);
    CHECK(errors[0].kind == Saves::SaveError::not_written);

    remove(home.path() / "data");
    process.win(3);
    CHECK(GameProcess(process.saves.directory()).wins->levels == std::vector{1, 2, 3});
}

TEST_CASE("the player is told of a save that cannot be written, and plays on") {
    Player player;
    const Path directory = player.app().saves.directory();
    remove_all(directory);
    write_file(directory, "a file in the way");
    player.press("fullscreen");
    CHECK(player.sees("options.json could not be saved"));
    CHECK(player.app().options->fullscreen);
}

TEST_CASE("a full disk leaves the old save whole") {
    const TemporaryDirectory directory;
    GameProcess process(directory.path());
    process.win(1);

    {
        const FullDisk full;
        process.win(2);
    }

    CHECK(process.saves.take_errors().size() == 1);
    CHECK(GameProcess(directory.path()).wins->levels == std::vector{1});
    process.win(3);
    CHECK(GameProcess(directory.path()).wins->levels == std::vector{1, 2, 3});
}

TEST_CASE("what a full disk refused is written at exit, once there is space") {
    const TemporaryDirectory directory;
    {
        GameProcess process(directory.path());
        const FullDisk full;
        process.win(1);
        process.saves.update(
            "note.json", [](const yaml::Node&) {}, [] { return R"({"text": "first"})"; });
        process.saves.update(
            "note.json", [](const yaml::Node&) {}, [] { return R"({"text": "last"})"; });
    }
    CHECK(GameProcess(directory.path()).wins->levels == std::vector{1});
    CHECK(yaml::load(directory.path() / "note.json")["text"].text() == "last");
}

TEST_CASE("any text in a save reads back the same, as a key or a value") {
    const TemporaryDirectory directory;
    Saves saves(directory.path());
    NameMap<std::string> expected{
        {"<<", "<<"}, {"a", "null"}, {"A", "~"}, {"", ""}, {std::string(5000, 'k'), "long"}};
    Random random(17);
    while (expected.size() < 1000) expected[make_random_text(random)] = make_random_text(random);
    Saved<Notes>(saves, "notes.json").change([&](Notes& notes) { notes.texts = expected; });

    CHECK(Saved<Notes>(saves, "notes.json")->texts == expected);
    const yaml::Node root = yaml::load(directory.path() / "notes.json");
    for (const auto& [name, text] : expected) REQUIRE(root[name].text() == text);
    CHECK(saves.take_errors().empty());
}

TEST_CASE("two processes of a game lose nothing of each other's") {
    const TemporaryDirectory directory;
    GameProcess process(directory.path());
    const auto win_from = [&](int first) {
        for (int level = first; level < first + 20; ++level) process.win(level);
    };
    const int other = run_in_child_process([&] { win_from(20); });
    win_from(0);
    waitpid(other, nullptr, 0);

    std::vector<int> levels = GameProcess(directory.path()).wins->levels;
    std::ranges::sort(levels);
    REQUIRE(levels.size() == 40);
    for (int level = 0; level < 40; ++level) CHECK(levels[level] == level);
}

TEST_CASE("a game that is killed while it saves leaves the old file or the new", "[kill]") {
    const char* kill_count = std::getenv("WICK_KILLS");
    const TemporaryDirectory directory;
    const auto fill = [](GameProcess& process, int level) {
        process.wins.change([level](Wins& wins) { wins.levels.assign(2000, level); });
    };
    GameProcess process(directory.path());
    fill(process, 1000);
    Random random(5);
    for (int left = kill_count ? std::stoi(kill_count) : 30; left > 0; --left) {
        const int writer = run_in_child_process([&] {
            for (int level = 1001;; ++level) fill(process, level);
        });
        usleep(random.below(20'000));
        kill(writer, SIGKILL);
        waitpid(writer, nullptr, 0);

        GameProcess next(directory.path());
        REQUIRE(next.saves.take_errors().empty());
        REQUIRE(std::ranges::count(next.wins->levels, next.wins->levels.at(0)) == 2000);
    }
    // Nor does it leave its temporary files behind for ever.
    write_file(directory.path() / "draft", "");
    rename(directory.path() / "draft", directory.path() / ".wins.json.writing-1");
    fill(process, 0);
    CHECK(std::distance(std::filesystem::directory_iterator(directory.path()), {}) == 1);
}
