#pragma once

#include <Scene/editor/automatic_job.hpp>
#include <Scene/editor/level_document.hpp>
#include <Scene/play/banner.hpp>

namespace lumikins::editor {

/// Replays the level's stored `solution` and `records` in a background job after every edit, and
/// reports the first one that does not win.
class SolutionMonitor {
public:
    struct Report {
        bool is_broken = false;
        std::optional<std::size_t> record_index{}; ///< empty for the `solution`
    };

    SolutionMonitor(wick::App& app, LevelDocument& document) : app_(app), document_(document) {}

    /// The job is not restarted until a drag ends.
    void update(bool is_dragging);
    /// Returns the warning with a button that deletes the broken steps, or an empty message.
    Message get_message();
    /// Shows the warning, if there is one, as a notice as soon as the job has finished.
    void request_notice();

private:
    void delete_broken_steps();

    wick::App& app_;
    LevelDocument& document_;
    int checked_version_ = 0;
    std::optional<AutomaticJob<Report>> job_;
    Report report_;
    std::string warning_;
    bool is_notice_requested_ = false;
};

} // namespace lumikins::editor
