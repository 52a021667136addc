#include <Scene/editor/solution_offer.hpp>

#include <Sim/autoplay.hpp>
#include <Sim/solver/position_triggers.hpp>

namespace lumikins::editor {
namespace {

/// An incremental task that converts one order per step.
class TriggerConversionTask {
public:
    TriggerConversionTask(const Level& level, std::vector<Step> orders)
        : level_(std::make_shared<const Level>(level)), orders_(std::move(orders)) {}

    std::optional<std::vector<Step>> step(int /*work_budget*/) {
        if (steps_.size() == orders_.size()) return steps_;
        if (!world_) world_.emplace(level_);
        const Step& order = orders_[steps_.size()];
        steps_.push_back(convert_to_position_triggers(*world_, {order}).front());
        while (world_->tick() < *order.tick) world_->step();
        world_->assign_skill(*order.lumikin, order.skill);
        return {};
    }

    float get_progress() const {
        return static_cast<float>(steps_.size()) / static_cast<float>(orders_.size() + 1);
    }

private:
    std::shared_ptr<const Level> level_;
    std::vector<Step> orders_, steps_;
    std::optional<World> world_;
};

} // namespace

void SolutionOffer::set_winning_orders(std::vector<Step> orders) {
    won_version_ = document_.version();
    steps_.reset();
    conversion_job_.emplace(app_, TriggerConversionTask(document_.level(), std::move(orders)));
}

void SolutionOffer::update() {
    if (document_.version() != won_version_) {
        conversion_job_.reset();
        steps_.reset();
    } else if (conversion_job_ && conversion_job_->get_result()) {
        steps_ = *conversion_job_->get_result();
        conversion_job_.reset();
    }
}

Message SolutionOffer::get_message() {
    if (!steps_) return {};
    return {app_.texts("editor.won"), "editor.keep", [this] { store_solution(); }};
}

void SolutionOffer::store_solution() {
    document_.apply_edit([this](Level& level) { level.solution = *steps_; });
    app_.notices.show(app_.texts("editor.kept"));
}

} // namespace lumikins::editor
