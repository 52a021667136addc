#include <Scene/editor/solution_monitor.hpp>

#include <Sim/run_outcome.hpp>

namespace lumikins::editor {
namespace {

/// An incremental task. Run 0 is the level's solution, and run N is its Nth record.
class SolutionValidationTask {
public:
    explicit SolutionValidationTask(const Level& level)
        : level_(std::make_shared<const Level>(level)), run_index_(level.solution.empty() ? 1 : 0) {
    }

    std::optional<SolutionMonitor::Report> step(int work_budget) {
        if (run_index_ > level_->records.size()) return SolutionMonitor::Report{};
        const auto record_index = run_index_ == 0 ? std::nullopt : std::optional(run_index_ - 1);
        if (!initial_world_) initial_world_.emplace(level_);
        if (!evaluator_) {
            evaluator_.emplace(*initial_world_,
                               record_index ? level_->records[*record_index].steps
                                            : level_->solution,
                               RunOptions{.stop_at_result = true});
        }
        const std::optional<RunOutcome> outcome = evaluator_->step(work_budget);
        if (!outcome) return {};
        if (outcome->result == RunResult::lost) return SolutionMonitor::Report{true, record_index};
        evaluator_.reset();
        ++run_index_;
        return {};
    }

    float get_progress() const {
        return static_cast<float>(run_index_) / static_cast<float>(level_->records.size() + 1);
    }

private:
    std::shared_ptr<const Level> level_;
    std::size_t run_index_;
    std::optional<World> initial_world_;
    std::optional<RunEvaluator> evaluator_;
};

} // namespace

void SolutionMonitor::update(bool is_dragging) {
    const Level& level = document_.level();
    if (checked_version_ != document_.version()) {
        warning_.clear();
        if (is_dragging) return;
        checked_version_ = document_.version();
        job_.reset();
        if (!level.solution.empty() || !level.records.empty())
            job_.emplace(app_, SolutionValidationTask(level));
    }
    if (job_ && job_->get_result()) {
        report_ = *job_->get_result();
        job_.reset();
        if (report_.record_index) {
            warning_ = app_.texts("check.record_broken",
                                  {{"name", level.records[*report_.record_index].name}});
        } else if (report_.is_broken) {
            warning_ = app_.texts("check.solution_broken");
        }
    }
    if (!job_ && std::exchange(is_notice_requested_, false) && !warning_.empty())
        app_.notices.show(warning_);
}

Message SolutionMonitor::get_message() {
    if (warning_.empty()) return {};
    // The button would intercept clicks of a format 1 recording, which was made without it.
    if (app_.checksum_version == 1) return {warning_};
    return {warning_, "editor.delete", [this] { delete_broken_steps(); }};
}

void SolutionMonitor::request_notice() {
    is_notice_requested_ = true;
    update(false);
}

void SolutionMonitor::delete_broken_steps() {
    document_.apply_edit([this](Level& level) {
        if (report_.record_index)
            level.records.erase(level.records.begin() + *report_.record_index);
        else
            level.solution.clear();
    });
}

} // namespace lumikins::editor
