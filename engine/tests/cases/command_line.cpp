// Recordings, and the headless commands of the real executable.
#include "support.hpp"

#include <wick/input/recorder.hpp>

#include <fmt/core.h>

using namespace test_support;
using namespace event;

namespace {

struct CommandLineFixture {
    std::string file(std::string_view name) const { return to_utf8(directory.path() / name); }
    std::string write_recording(std::string_view text) const {
        write_file(file("run.recording"), text);
        return file("run.recording");
    }

    TemporaryDirectory directory;
};

} // namespace

TEST_CASE_METHOD(CommandLineFixture,
                 "a recording round-trips its startup config and every kind of event") {
    const StartupConfig start{
        "MenuScene", R"({"colour": 5})", "de", "el", 42, false, {{"a/b.json", "{\"x\": 1}\n"}}};
    std::vector<Event> events{ControlChange{control(Device::pad, "lefty-"), 0.40625F, 3},
                              ControlChange{control(Device::mouse, "right"), 0},
                              PointerChange{{-1.5F, 1e-5F}},
                              PointerChange{{1, 2}, PointerChange::down},
                              PointerChange{{3, 4}, PointerChange::up, 0},
                              Wheel{{0, -1}},
                              Typed{"\": é"},
                              Dropped{"/Ωμέγα/a b"},
                              Unplugged{3},
                              FocusLost{},
                              MouseLeft{}};
    for (int code = 4; code < 100; ++code) events.emplace_back(ControlChange{Control::key(code)});
    const auto record = [&](const std::string& path, const StartupConfig& from,
                            const std::vector<Event>& all) {
        Recorder recorder(path, game_id, from);
        for (const Event& event : all) {
            recorder.add(event);
            recorder.end_frame(0xbeef);
        }
    };
    record(file("first"), start, events);

    const Recording loaded = Recording::load(file("first"));
    CHECK(loaded.frames == std::ssize(events));
    CHECK(loaded.checksums == std::vector<std::uint16_t>(events.size(), 0xbeef));
    CHECK((loaded.start.saves == start.saves && loaded.start.params == start.params));
    std::vector<Event> again(loaded.events.size());
    std::ranges::transform(loaded.events, again.begin(),
                           [](const auto& entry) { return entry.second; });
    record(file("second"), loaded.start, again);
    CHECK(read_file(file("second")) == read_file(file("first")));
}

TEST_CASE_METHOD(CommandLineFixture, "a recording can be written by hand") {
    Headless run(Config::load(game_id), Recording::load(write_recording(R"(
        scene: menuscene
        language: EN
        params: {colour: 255}
        input:
          - {frame: 0, click: [240, 156]}
          - {frame: 5, key: up}
          - {frame: 6, pad: a}
          - {frame: 9, tap: [240, 92]})")));
    run.replay();
    CHECK(run.app().scenes.find<MenuScene>()->presses == "tsf");
    CHECK(run.app().scenes.top_name() == "MenuScene");
    CHECK(run.take_screenshot().at(1, 500) == rgb(255).pixel());
}

TEST_CASE_METHOD(CommandLineFixture,
                 "a bad recording is refused with status 2, its line and the cause") {
    const auto [text, message] = GENERATE(table<std::string, std::string>({
        {"input:\n- {frame: 5}\n- {frame: 4}",
         "run.recording:3: 'frame' must be a whole number from 5"},
        {"input:\n- {frame: 1, clik: [1, 1]}",
         "run.recording:2: unknown key 'clik'; did you mean 'click'?"},
        {"input:\n- {frame: 1, text: a, drop: b}", "run.recording:2: a line must hold one event"},
        {"input:\n- checks: 12g4", "run.recording:2: 'checks' must be"},
        {"input: []\nsaves: {../outside: x}",
         "run.recording:2: a saved file's name must stay within"},
        {"input: []\nsaves: {a: x, a/b: y}", "run.recording:2: "},
        {"input:\n- {frame: 1, file: a, base64: '*'}", "run.recording:2: 'base64' is not valid"},
        {"input:\n- {frame: 5184001}", "run.recording:2: 'frame' must be a whole number from 0 to"},
        {"input: []\ngame: chess", "run.recording:2: this is a recording of 'chess'"},
        {"input: []\nscene: Menu", "run.recording:2: unknown scene 'Menu'"},
        {"input: []\nlanguage: xx", "run.recording:2: unknown language 'xx'"},
        {"input: []\nscene: MenuScene\nparams: {nope: 1}", "run.recording:3: the parameters of"},
    }));
    ChildProcess replay = start_game_process({"replay", write_recording(text)});
    CHECK(replay.status() == 2);
    CHECK_THAT(replay.errors(), Contains(message));
}

TEST_CASE_METHOD(
    CommandLineFixture,
    "a recording in format 1 still plays, and a changed one names the first frame that differs") {
    std::string text = read_file(get_game_directory(game_id) / "tests/format-1.recording");
    ChildProcess whole = start_game_process({"replay", write_recording(text)});
    CHECK(whole.status() == 0);
    CHECK_THAT(whole.output(), Contains("none differs"));

    const std::size_t jump = text.find("key: \"J\""), frame = text.rfind("frame: ", jump) + 7;
    ChildProcess changed =
        start_game_process({"replay", write_recording(text.replace(jump + 6, 1, "K"))});
    CHECK(changed.status() == 1);
    CHECK_THAT(changed.errors(),
               Contains("at frame " + text.substr(frame, jump - frame) + "in MenuScene"));
}

TEST_CASE_METHOD(CommandLineFixture,
                 "a shot prints its path alone, and does not touch the player's data") {
    const std::string path = file("νέος φάκελος/a shot.png");
    ChildProcess shot =
        start_game_process({"shot", "010", path, "--params", R"({"colour": 65280})"},
                           {GENERATE("WICK_GL=0", "WICK_GL=1", "MESA_GL_VERSION_OVERRIDE=2.1"),
                            "WICK_DATA_DIR=" + file("data")});
    CHECK(shot.status() == 0);
    CHECK(shot.output() == path + '\n');
    const Pixmap picture = Pixmap::load(path);
    CHECK((picture.size() == Int2(1440, 810) && picture.at(1, 800) == rgb(0x00ff00).pixel()));
    CHECK_FALSE(exists(Path(file("data"))));
}

TEST_CASE_METHOD(CommandLineFixture, "bad usage has status 2 and says what is wrong") {
    const std::string out = file("out.png");
    const std::vector<std::pair<Strings, std::string>> cases{
        {{"dance"}, "dance"},
        {{"shot"}, "frames is required"},
        {{"shot", "ten", out}, "frames"},
        {{"shot", "1", file("out.jpg")}, "must end in .png"},
        {{"shot", "1", out, "--size", "800"}, "a size is written as 1280x720"},
        {{"shot", "1", out, "--scene", "Menu"}, "MenuScene"},
        {{"shot", "1", out, "--params", "{"}, "the parameters of MenuScene:1:"},
        {{"shot", "1", out, "--lang", "xx"}, "unknown language"},
        {{"film", "1", out}, "must end in .gif or .mp4"},
        {{"replay", file("gone")}, "gone: cannot read"},
        {{"play"}, "`shot` takes a screenshot"},
    };
    for (const auto& [arguments, message] : cases) {
        ChildProcess command = start_game_process(
            arguments, {"-u", "DISPLAY", "WICK_GL=0", "SDL_VIDEODRIVER=offscreen"});
        CHECK(command.status() == 2);
        CHECK_THAT(command.errors(), Contains(message));
        CHECK(command.output().empty());
    }
    CHECK(is_empty(directory.path()));
    CHECK(start_game_process({"--help"}).status() == 0);
}

TEST_CASE_METHOD(CommandLineFixture, "no command overwrites a file of another kind") {
    const std::string level = "format: 1\nwidth: 480\n";
    for (const auto& [name, arguments] :
         std::vector<std::pair<std::string, Strings>>{{"a.png", {"shot", "1"}},
                                                      {"a.gif", {"film", "1"}},
                                                      {"a.mp4", {"film", "1"}},
                                                      {"a.yaml", {"play", "--record"}},
                                                      {"a.recording", {"play", "--record"}}}) {
        write_file(file(name), level);
        Strings command_line = arguments;
        command_line.push_back(file(name));
        ChildProcess command = start_game_process(command_line, {"WICK_GL=0"});
        CHECK(command.status() == 2);
        CHECK_THAT(command.errors(), Contains(name + ": exists and is not"));
        CHECK(read_file(file(name)) == level);
    }
    for (int run = 0; run < 2; ++run) // an earlier output is replaced
        CHECK(start_game_process({"shot", "1", file("b.png")}, {"WICK_GL=0"}).status() == 0);
}

TEST_CASE_METHOD(CommandLineFixture, "no command overwrites its own input") {
    Pixmap({2, 2}).save(file("input.png"));
    std::filesystem::create_symlink(file("input.png"), file("link.png"));
    const std::string script = write_recording(
        fmt::format("scene: FileScene\ninput: [{{frame: 0, drop: {}}}]", file("input.png")));
    ChildProcess shot =
        start_game_process({"shot", "2", file("link.png"), "--input", script}, {"WICK_GL=0"});
    CHECK(shot.status() == 2);
    CHECK_THAT(shot.errors(), Contains("link.png: is an input of this command"));
    CHECK(Pixmap::load(file("input.png")).size() == Int2(2, 2));

    ChildProcess play = start_game_process({"play", script, "--record", script});
    CHECK(play.status() == 2);
    CHECK_THAT(play.errors(), Contains("is an input of this command"));
}

TEST_CASE_METHOD(CommandLineFixture, "a headless command writes only its named output") {
    write_file(file("home/level.yaml"), "original");
    const std::string script = write_recording(
        fmt::format("scene: FileScene\ninput: [{{frame: 0, drop: {}}}, {{frame: 1, key: Return}}]",
                    file("home/level.yaml")));
    for (const Strings& arguments :
         {Strings{"replay", script}, Strings{"shot", "9", file("a.png"), "--input", script},
          Strings{"film", "9", file("a.gif"), "--input", script, "--size", "32x18"}}) {
        ChildProcess command = start_game_process(
            arguments,
            {"-u", "MESA_SHADER_CACHE_DIR", "-u", "XDG_CACHE_HOME", "HOME=" + file("home"),
             "XDG_CACHE_HOME=" + file("home/cache"), "TMPDIR=" + file("home")});
        CHECK(command.status() == 0);
        CHECK_THAT(command.errors(), Contains("saved 9 bytes"));
        CHECK(read_file(file("home/level.yaml")) == "original");
        CHECK(std::distance(std::filesystem::directory_iterator(file("home")), {}) == 1);
    }
}

TEST_CASE_METHOD(CommandLineFixture, "Ctrl-C ends a headless run that is waiting for a job") {
    ChildProcess replay = start_game_process(
        {"replay",
         write_recording("scene: FileScene\ninput: [{frame: 0, key: Escape}, {frame: 9}]")},
        {"--default-signal=INT", "WICK_GL=0", GENERATE("WICK_THREADS=0", "WICK_THREADS=1")});
    REQUIRE(wait_until([&] { return replay.errors().contains("job started"); }));
    replay.signal(SIGINT);
    CHECK(replay.status() == 2);
    CHECK_THAT(replay.errors(), Contains("interrupted"));
}

TEST_CASE_METHOD(CommandLineFixture, "an MP4 is tagged BT.709 and decodes to the colors drawn") {
    REQUIRE(start_game_process({"film", "2", file("a.mp4"), "--params", R"({"colour": 3195968})"},
                               {"WICK_GL=0"})
                .status() == 0);
    ChildProcess probe(
        {"ffprobe", "-show_entries", "stream=color_space", "-of", "csv=p=0", file("a.mp4")});
    REQUIRE(probe.status() == 0);
    CHECK_THAT(probe.output(), Catch::StartsWith("bt709"));
    REQUIRE(
        ChildProcess({"ffmpeg", "-i", file("a.mp4"), "-frames:v", "1", file("a.png")}).status() ==
        0);
    const Pixel decoded = Pixmap::load(file("a.png")).at(8, 800);
    for (const int shift : {0, 8, 16})
        CHECK(std::abs(static_cast<int>(decoded >> shift & 255) - (3195968 >> shift & 255)) <= 3);
}

TEST_CASE_METHOD(CommandLineFixture, "output that cannot be written is an error") {
    ChildProcess shot({"sh", "-c", R"("$0" shot 1 "$1" >/dev/full)",
                       to_utf8(get_executable_directory() / game_id), file("out.png")});
    CHECK(shot.status() == 2);
    CHECK_THAT(shot.errors(), Contains("cannot write the output: No space left"));
}

TEST_CASE_METHOD(CommandLineFixture, "a game keeps running when standard error cannot be written") {
    ChildProcess replay(
        {"sh", "-c", R"("$0" replay "$1" 2>/dev/full)",
         to_utf8(get_executable_directory() / game_id),
         write_recording("saves: {options.json: damaged}\ngl: false\ninput: [{frame: 3}]")});
    CHECK(replay.status() == 0);
}

TEST_CASE("what a shared library throws can be caught") {
    CHECK_THROWS_AS(fmt::format(fmt::runtime("{")), std::runtime_error);
}

TEST_CASE_METHOD(CommandLineFixture, "Ctrl-C ends a shot, and leaves nothing behind") {
    // The error about this save shows that the frames have begun.
    const std::string input = write_recording("saves: {options.json: damaged}\ninput: []");
    create_directory(Path(file("tmp")));
    ChildProcess shot = start_game_process(
        {"shot", "10000000", file("out.png"), "--input", input},
        {"--default-signal=INT", GENERATE("WICK_GL=0", "WICK_GL=1"), "TMPDIR=" + file("tmp")});
    REQUIRE(wait_until([&] { return shot.errors().contains("options.json"); }));
    shot.signal(SIGINT);
    CHECK(shot.status() == 2);
    CHECK_THAT(shot.errors(), Contains("interrupted"));
    CHECK_FALSE(exists(Path(file("out.png"))));
    CHECK(is_empty(Path(file("tmp"))));
}

TEST_CASE_METHOD(CommandLineFixture, "a film has the size and the frames asked for") {
    const auto [name, expected] = GENERATE(table<std::string, std::string>(
        {{"a film.gif", "161,91,4\n"}, {"-film.mp4", "162,92,12\n"}}));
    REQUIRE(start_game_process({"film", "12", file(name), "--size", "161x91"}, {"WICK_GL=0"})
                .status() == 0);
    ChildProcess probe({"ffprobe", "-count_frames", "-show_entries",
                        "stream=width,height,nb_read_frames", "-of", "csv=p=0", file(name)});
    CHECK(probe.status() == 0);
    CHECK(probe.output() == expected);
}
