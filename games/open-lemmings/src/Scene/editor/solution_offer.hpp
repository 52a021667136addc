#pragma once

#include <Scene/editor/automatic_job.hpp>
#include <Scene/editor/level_document.hpp>
#include <Scene/play/banner.hpp>

namespace lumikins::editor {

/// Offers to store a winning playtest as the level's solution, until the level changes. A
/// background job first converts its orders to position triggers, which survive more edits than
/// tick numbers do.
class SolutionOffer {
public:
    SolutionOffer(wick::App& app, LevelDocument& document) : app_(app), document_(document) {}

    /// `orders` won the document's current level. Each has its `lumikin` and `tick`.
    void set_winning_orders(std::vector<Step> orders);
    void update();
    Message get_message();

private:
    void store_solution();

    wick::App& app_;
    LevelDocument& document_;
    int won_version_ = 0;
    std::optional<AutomaticJob<std::vector<Step>>> conversion_job_;
    std::optional<std::vector<Step>> steps_;
};

} // namespace lumikins::editor
