// The real executable in a real window, on an X server that the test starts.
#include "support.hpp"

#include <wick/platform/user_data.hpp>

using namespace test_support;

namespace {

class WindowFixture {
public:
    WindowFixture() {
        REQUIRE(wait_until([&] { return server_.output().ends_with('\n'); }));
    }
    ~WindowFixture() {
        server_.signal(SIGTERM); // lets it remove its socket
        server_.status();
    }

    /// Starts `play --record`. `variables` override the defaults.
    ChildProcess start_game(Strings arguments = {}, const Strings& variables = {}) const {
        remove_file(recording);
        arguments.insert(arguments.begin(), {"play", "--record", to_utf8(recording)});
        Strings environment{get_display_variable(),
                            "WICK_GL=0",
                            "SDL_VIDEODRIVER=x11",
                            "SDL_AUDIODRIVER=dummy",
                            "SDL_MOUSE_FOCUS_CLICKTHROUGH=1",
                            "LC_ALL=C",
                            "WICK_DATA_DIR=",
                            "XDG_DATA_HOME=" + to_utf8(data_home)};
        environment.append_range(variables);
        return start_game_process(arguments, environment);
    }

    static void stop_game(ChildProcess& process) {
        process.signal(SIGTERM);
        REQUIRE(process.status() == 0);
    }

    /// Returns the client's standard output.
    std::string run_x_client(Strings arguments) const {
        arguments.insert(arguments.begin(), {"env", get_display_variable(), "timeout", "60"});
        ChildProcess client(arguments);
        REQUIRE(client.status() == 0);
        return client.output();
    }

    /// Runs xdotool's `commands` on the game's window, once that is visible.
    std::string run_xdotool(Strings commands) const {
        commands.insert(commands.begin(),
                        {"xdotool", "search", "--sync", "--onlyvisible", "--name", game_id});
        return run_x_client(commands);
    }

    void wait_until_recorded(std::string_view text) const {
        const bool found = wait_until([&] { return read_file_or_empty(recording).contains(text); });
        INFO(read_file_or_empty(recording));
        REQUIRE(found);
    }

    TemporaryDirectory directory;
    Path recording = directory.path() / "run.recording",
         data_home = directory.path() / "Αρχική μου", data_directory = data_home / "wick" / game_id;

private:
    std::string get_display_variable() const {
        return "DISPLAY=:" + std::to_string(std::stoi(server_.output()));
    }

    ChildProcess server_{
        {"Xvfb", "-displayfd", "1", "-noreset", "-nolisten", "tcp", "-screen", "0", "1024x768x24"}};
};

} // namespace

TEST_CASE_METHOD(WindowFixture, "a file that the game cannot open ends `play` immediately",
                 "[window]") {
    const Path file = directory.path() / "cut short.yaml";
    write_file(file, "a: 1\nb: [");
    ChildProcess play = start_game({to_utf8(file)});
    REQUIRE(wait_until([&] {
        return read_file_or_empty(recording).contains("checks") || !play.errors().empty();
    }));
    REQUIRE_FALSE(file_exists(recording));
    CHECK(play.status() == 2);
    CHECK_THAT(play.errors(), Contains("cut short.yaml:2: "));
}

TEST_CASE_METHOD(WindowFixture, "a session in a window is saved, recorded and replayed",
                 "[window]") {
    ChildProcess play = start_game({"--size", "600x270"}, {GENERATE("WICK_GL=0", "WICK_GL=1")});
    wait_until_recorded("checks");
    run_xdotool({"windowfocus", "--sync", "%1", "mousemove", "--window", "%1", "300", "124",
                 "click", "--window", "0", "1"});
    wait_until_recorded("down: false");
    run_xdotool({"key", "--window", "0", "j", "Down", "Return", "alt+Return"});
    // Presses are processed in order, so once the last is saved the others have been processed.
    REQUIRE(wait_until([&] { return file_exists(data_directory / "options.json"); }));
    stop_game(play);

    CHECK(yaml::load(data_directory / "options.json")["fullscreen"].flag());
    CHECK_FALSE(file_exists(data_directory / "window.json"));
    CHECK(start_game_process({"replay", to_utf8(recording)}).status() == 0);
    Headless replayed(Config::load(game_id), Recording::load(to_utf8(recording)));
    replayed.replay();
    CHECK(replayed.app().scenes.find<MenuScene>()->presses == "st");
    CHECK(replayed.app().scenes.find<MenuScene>()->dot.now().x >= 20);
}

TEST_CASE_METHOD(WindowFixture, "the window's size is restored, and is not recorded", "[window]") {
    write_file(data_directory / "window.json", read_file(get_sample_path("window-1.json")));
    ChildProcess first = start_game();
    CHECK_THAT(run_xdotool({"getwindowgeometry"}), Contains("800x768")); // limited to the screen
    run_xdotool({"windowsize", "--sync", "%1", "700", "500", "windowfocus", "--sync", "%1", "key",
                 "--window", "0", "j"});
    wait_until_recorded(R"("J", value: 0)");
    stop_game(first);
    CHECK_THAT(read_file(recording), !Contains("window.json"));

    ChildProcess with_explicit_size = start_game({"--size", "600x270"});
    CHECK_THAT(run_xdotool({"getwindowgeometry"}), Contains("600x270"));
    stop_game(with_explicit_size);
    const ChildProcess last = start_game();
    CHECK_THAT(run_xdotool({"getwindowgeometry"}), Contains("700x500"));
}

TEST_CASE_METHOD(WindowFixture, "the window does not bypass the compositor", "[window]") {
    const ChildProcess play = start_game();
    const std::string id = std::to_string(std::stol(run_xdotool({})));
    CHECK_THAT(run_x_client({"xprop", "-id", id}),
               Contains("_NET_WM_PID") && !Contains("_NET_WM_BYPASS_COMPOSITOR"));
}

TEST_CASE_METHOD(WindowFixture, "key labels follow the X11 layout, including dead keys",
                 "[window]") {
    run_x_client({"setxkbmap", "br"});
    ChildProcess play = start_game();
    wait_until_recorded("checks");
    stop_game(play);
    Headless replayed(Config::load(game_id), Recording::load(to_utf8(recording)));
    replayed.replay();
    for (const auto& [name, label] :
         {std::pair{"[", "´"}, {"]", "["}, {"'", "~"}, {";", "ç"}, {"International 1", "/"}})
        CHECK(replayed.app().input.get_label(key(name)) == label);
}

TEST_CASE_METHOD(WindowFixture, "an audio device that fails is reopened", "[window]") {
    // SDL's disk driver reports its device as removed when a write fails.
    const Path output = directory.path() / "output.raw";
    std::filesystem::create_symlink("/dev/full", output);
    const ChildProcess play =
        start_game({}, {"SDL_AUDIODRIVER=disk", "SDL_DISKAUDIOFILE=" + to_utf8(output)});
    wait_until_recorded("checks");
    std::filesystem::remove(output);
    CHECK(wait_until([&] { return get_file_type(output) == FileType::regular; }));
}

TEST_CASE("an empty or relative XDG_DATA_HOME is ignored") {
    const EnvironmentOverride no_override("WICK_DATA_DIR", ""), home("HOME", "/home/player"),
        data_home("XDG_DATA_HOME", "unused");
    setenv("XDG_DATA_HOME", GENERATE("", "relative"), 1); // an empty override would unset it
    CHECK(get_user_data_directory("game") == "/home/player/.local/share/wick/game");
}
