#pragma once

#include <wick/core/error.hpp>
#include <wick/core/function_ref.hpp>
#include <wick/core/names.hpp>
#include <wick/input/event.hpp>
#include <wick/io/file_table.hpp>

namespace wick {

/// Everything but input and files that determines a run.
struct StartupConfig {
    std::string scene{};           ///< empty for the game's first
    std::string params{};          ///< JSON
    std::string language{};        ///< if given, it overrides the options
    std::string system_language{}; ///< tags in order of preference, as "pt-BR:es"
    int seed = 1;
    bool gl = true;
    NameMap<std::string> saves{}; ///< the player's files, by relative path
    /// 1 only for a format 1 recording that has checksums, since it also selects that format's
    /// input semantics (see `Input`). A hand-written recording gets the current ones.
    int checksum_version = 2;
};

/// An invalid `StartupConfig`, which shows only once the game has been set up.
struct StartupError : Error {
    StartupError(const char* recording_key, const std::string& cause)
        : Error(cause), key(recording_key) {}

    /// Calls `function`, and rethrows its `Error` as a `StartupError` with `key`.
    static void attribute_to(const char* key, FunctionRef<void()> function);

    const char* key; ///< the recording's key for the invalid setting
};

/// A run as a file stores it: see docs/engine/testing.md.
struct Recording {
    static constexpr int format = 2;

    std::string game;
    StartupConfig start;
    Path data_directory, working_directory;    ///< of the recorded run; empty if not recorded
    std::vector<std::pair<int, Event>> events; ///< each with its frame, in order
    std::vector<FileObservation> files;        ///< in order
    std::vector<std::uint16_t> checksums;      ///< after each frame; none if written by hand
    int frames = 0;
    NameMap<int> lines; ///< the line numbers of the startup keys

    static Recording load(const Path& path);
};

/// The YAML members of a recording's line for `event`, apart from `frame`.
std::string format_event(const Event& event);

} // namespace wick
