#pragma once

#include <Scene/play/play_session.hpp>

namespace lumikins {

/// Shows each tutorial tip once per player, one at a time.
class Tips {
public:
    explicit Tips(PlaySession& play) : play_(play) {}

    /// The current tip's timer runs only while `is_visible`, not while another message covers it.
    void update(bool is_visible);
    /// Empty if there is none.
    std::string_view text() const { return remaining_duration_ > 0 ? text_ : std::string_view(); }

private:
    bool show_once(const std::string& key,
                   std::initializer_list<wick::Substitution> substitutions = {});
    bool show_action_tip();
    bool show_level_tip();

    PlaySession& play_;
    std::string text_;
    int remaining_duration_ = 0, age_ = 0;
    bool are_level_tips_done_ = false;
};

} // namespace lumikins
