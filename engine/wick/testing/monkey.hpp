#pragma once

#include <wick/core/function_ref.hpp>
#include <wick/core/names.hpp>
#include <wick/platform/files.hpp>

#include <climits>

namespace wick {
class App;
}

namespace wick::testing {

/// Plays the game with seeded random input from keyboard, gamepads, mouse and touch, and draws
/// occasionally. When the game quits, or after a while, it restarts with its saves: alternately in
/// the first scene and in those of the config's shots, and with and without OpenGL.
struct Monkey {
    struct Report {
        int frames = 0;
        int starts = 0;
        NameMap<int> frames_in{}; ///< by the scene on top
    };

    int seed = 1;
    int frames = 8'000;
    int max_starts = INT_MAX;

    /// An error in the game, or from `check` after any frame, becomes a `CheckFailed`. So does a
    /// scene that the game leads into, and that 10,000 frames do not lead out of.
    Report play(FunctionRef<void(App&)> check = [](App&) {}) const;
    /// Where a failure or a crash leaves the recording of the run that it ended.
    Path recording() const;
};

} // namespace wick::testing
