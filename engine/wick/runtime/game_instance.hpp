#pragma once

#include <wick/runtime/debug_overlay.hpp>

namespace wick {

/// A running game. The window, shots, replays and tests all go through `step` and `draw`.
class GameInstance {
public:
    GameInstance(Config config, const StartupConfig& start, Backend& backend,
                 const Path& data_directory, bool use_audio_device);

    /// Processes `events` and runs one update.
    void step(std::span<const Event> events = {});
    void draw(Texture& screen, float between = 1);
    /// Covers the state after every update so far.
    std::uint16_t checksum() const { return static_cast<std::uint16_t>(history_.value()); }

    App app;
    Canvas canvas;
    DebugOverlay overlay;

private:
    void dispatch_event(const Event& event);
    void apply_options();
    void report_save_errors();

    std::string system_languages_, applied_language_;
    int applied_options_version_ = -1;
    Hash history_;
};

} // namespace wick
