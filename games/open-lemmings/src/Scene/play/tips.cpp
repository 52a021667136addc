#include <Scene/play/tips.hpp>

namespace lumikins {
namespace {

constexpr int tip_duration = 7 * wick::updates_per_second,
              long_attempt_duration = 150 * wick::updates_per_second;

bool has_material(const Level& level, std::initializer_list<Material> materials) {
    return std::ranges::any_of(level.terrain, [&](const Shape& shape) {
        return !shape.behind && std::ranges::contains(materials, shape.material);
    });
}

} // namespace

void Tips::update(bool is_visible) {
    ++age_;
    if (remaining_duration_ > 0 && is_visible) --remaining_duration_;
    if (play_.is_watching() || remaining_duration_ > 0 || show_action_tip()) return;
    // The level's `guide` text takes priority.
    const bool shows_guide =
        !play_.level().guide.empty() && play_.playback.timeline().orders().empty();
    if (!are_level_tips_done_ && !shows_guide && age_ > 2 * wick::updates_per_second)
        are_level_tips_done_ = !show_level_tip();
}

bool Tips::show_once(const std::string& key,
                     std::initializer_list<wick::Substitution> substitutions) {
    if (!play_.game.progress.mark_tip_shown(key)) return false;
    text_ = play_.game.app.texts(key, substitutions);
    remaining_duration_ = tip_duration;
    return true;
}

bool Tips::show_action_tip() {
    const wick::Input& input = play_.game.app.input;
    const bool aims_by_keys =
        input.device() == wick::Device::pad ||
        (input.device() == wick::Device::keyboard && !input.pointer().hovering);
    return (aims_by_keys && !play_.game.progress.was_tip_shown("tip.aim") &&
            show_once("tip.aim", {{"previous", input.prompt("previous_lumikin")},
                                  {"next", input.prompt("next_lumikin")},
                                  {"skill", input.prompt("next_skill")},
                                  {"give", input.prompt("give")}})) ||
           (play_.is_paused() && show_once("tip.pause")) ||
           (play_.world().lost() > 0 && show_once("tip.lost")) ||
           (play_.restart_count() > 0 && play_.can_undo() && show_once("tip.restart")) ||
           ((play_.restart_count() > 1 || age_ > long_attempt_duration) && show_once("tip.hint"));
}

bool Tips::show_level_tip() {
    const wick::Input& input = play_.game.app.input;
    const Level& level = play_.level();
    const bool by_pointer = input.by_pointer();
    return (level.width > stage.w && show_once(by_pointer ? "tip.wide" : "tip.wide_keys",
                                               {{"left", input.prompt("scroll_left")},
                                                {"right", input.prompt("scroll_right")}})) ||
           (has_material(level, {Material::steel}) && show_once("tip.steel")) ||
           (has_material(level, {Material::oneway_left, Material::oneway_right}) &&
            show_once("tip.oneway")) ||
           (!level.traps.empty() && show_once("tip.trap"));
}

} // namespace lumikins
