#pragma once

#include "scenes.hpp"

#include <wick/platform/environment.hpp>
#include <wick/platform/process.hpp>
#include <wick/testing/player.hpp>

#include <catch2/catch.hpp>

#include <chrono>
#include <csignal>
#include <thread>

namespace test_support {

using Catch::Contains;
using testing::Player;

inline Path get_sample_path(std::string_view name) {
    return get_game_directory(game_id) / "data" / name;
}

/// Returns an empty string if the file is missing.
inline std::string read_file_or_empty(const Path& path) {
    return file_exists(path) ? read_file(path) : "";
}

/// Waits for another process or thread. The timeout only prevents a failing test from hanging.
inline bool wait_until(FunctionRef<bool()> condition) {
    for (int attempt = 0; attempt < 12'000; ++attempt) {
        if (condition()) return true;
        std::this_thread::sleep_for(std::chrono::milliseconds(5));
    }
    return false;
}

inline Control control(Device device, const std::string& name) {
    return Control::parse(device, name, yaml::parse("{}", "a test"));
}

inline Control key(const std::string& name) {
    return control(Device::keyboard, name);
}

using Strings = std::vector<std::string>;

/// A child process whose output is captured. It is killed if the test ends first.
class ChildProcess {
public:
    explicit ChildProcess(const Strings& arguments) : process_(redirect_output(arguments)) {}
    ~ChildProcess() { process_.signal(SIGKILL); }

    int status() { return process_.wait(); }
    void signal(int number) const { process_.signal(number); }
    std::string output() const { return read_file_or_empty(directory_.path() / "output"); }
    std::string errors() const { return read_file_or_empty(directory_.path() / "errors"); }

private:
    Strings redirect_output(Strings arguments) const {
        arguments.insert(arguments.begin(), {"sh", "-c", R"(exec "$@" >"$0/output" 2>"$0/errors")",
                                             to_utf8(directory_.path())});
        return arguments;
    }

    TemporaryDirectory directory_;
    Process process_;
};

/// Starts the test game's executable. `variables` are "NAME=value" environment entries.
inline ChildProcess start_game_process(const Strings& arguments, Strings variables = {}) {
    variables.insert(variables.begin(), "env");
    variables.push_back(to_utf8(get_executable_directory() / game_id));
    variables.append_range(arguments);
    return ChildProcess(variables);
}

/// A game that runs a drawing function, and returns the frame.
class CanvasFixture : public Player {
public:
    explicit CanvasFixture(bool gl, Int2 size = {0, 0})
        : Player({.scene = "BlankScene", .gl = gl, .size = size}) {}

    Graphics& graphics() { return app().graphics; }
    Pixmap paint(std::function<void(Canvas&)> drawing) {
        scene<BlankScene>().drawing = std::move(drawing);
        return picture();
    }
};

} // namespace test_support
