#pragma once

#include <Scene/editor/level_document.hpp>
#include <Scene/play/banner.hpp>
#include <Sim/resumable.hpp>
#include <Sim/run_outcome.hpp>

namespace lumikins::editor {

/// The editor's Check: a background job that runs the solver, to find a win or, if the stored
/// solution wins, a win with fewer skills. Editing the level cancels it and discards its result.
class SolvabilityCheck {
public:
    using WatchCallback = std::function<void(const std::vector<Step>&)>;

    SolvabilityCheck(GameContext& game, const LevelDocument& document, WatchCallback on_watch)
        : game_(game), document_(document), on_watch_(std::move(on_watch)) {}

    /// Starts a check, or cancels the running one.
    void toggle();
    bool is_running() const { return job_.has_value(); }
    void update();
    Message get_message();

private:
    struct Report {
        const char* text_key = "";
        int solution_skill_count = 0;
        std::optional<std::vector<Step>> winning_orders{};
    };

    static Resumable<Report> check_level(WorkMeter& meter, const Level& level);

    GameContext& game_;
    const LevelDocument& document_;
    WatchCallback on_watch_;
    int checked_version_ = 0;
    std::optional<wick::Job<Report>> job_;
    std::optional<std::vector<Step>> winning_orders_;
    std::string text_;
};

} // namespace lumikins::editor
