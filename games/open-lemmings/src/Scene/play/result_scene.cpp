#include <Scene/play/result_scene.hpp>

#include <Scene/navigation.hpp>
#include <Service/sounds.hpp>

#include <climits>
#include <cmath>

namespace lumikins {
namespace {

constexpr Rect result_box{70, 26, 340, 204};

/// The updates from when the medals are known to when this one appears.
int get_medal_delay(std::size_t index) {
    return 30 + 18 * static_cast<int>(index);
}

} // namespace

ResultScene::Arguments ResultScene::read_arguments(GameContext& game,
                                                   const wick::yaml::Node& node) {
    ChosenLevel chosen = read_level(game, node);
    const Score score{node["saved"].integer({0, chosen.level.lumikins}, chosen.level.save),
                      node["skills"].integer({0, INT_MAX}, 0)};
    return {std::move(chosen), score, node["watched"].flag(false)};
}

ResultScene::ResultScene(GameContext& game, const Arguments& arguments)
    : LevelOverlay(game, arguments.level), score_(arguments.score),
      was_watched_(arguments.was_watched), hd_override_(arguments.hd_override) {
    const wick::Texts& texts = game.app.texts;
    const Level& level = chosen_.level;
    title_ = texts(!is_won()                        ? "result.lost"
                   : was_watched_                   ? "result.watched"
                   : score_.saved == level.lumikins ? "result.all"
                                                    : "result.won");
    count_text_ =
        texts("result.count",
              {{"saved", score_.saved}, {"total", level.lumikins}, {"needed", level.save}});
    if (is_won()) medal_job_ = game.app.jobs.start_incremental(MedalTargetTask(level));
    game.app.audio.music("");
    play_sound(game.app.audio, is_won() ? "win" : "lose");
    add_buttons();
}

void ResultScene::add_buttons() {
    // On a gamepad, `back` is the button that rewinds in play, so it must not discard a lost run.
    menu_.on_back = [this] { is_won() ? leave_level() : close(PlayCommand::rewind); };
    const Rect main_box =
        Rect::around({result_box.centre().x, result_box.bottom() - 57}, {170, 28});
    const int next_number = chosen_.number + 1;
    if (!is_won()) {
        add_command_button(main_box, "offer.rewind", PlayCommand::rewind);
    } else if (was_watched_) {
        add_command_button(main_box, "result.try", PlayCommand::restart);
    } else if (chosen_.number > 0 && next_number <= game_.campaign.get_level_count() &&
               game_.campaign.is_unlocked(next_number)) {
        menu_.button(main_box, "result.next", [this, next_number] {
            open_level(game_, game_.campaign.get_level(next_number), LevelMode::play);
        });
    } else {
        menu_.button(main_box, "menu.done", [this] { leave_level(); });
    }

    const int button_count = is_won() ? 4 : 3;
    auto row = ui::Flow::across(
        {result_box.x + 12, result_box.bottom() - 37, (result_box.w - 19) / button_count - 5, 25},
        5);
    if (is_won()) add_command_button(row.next(), "offer.rewind", PlayCommand::rewind);
    add_command_button(row.next(), "action.restart", PlayCommand::restart);
    add_command_button(row.next(), "result.watch", PlayCommand::watch_last_run);
    add_leave_button(row.next());
}

void ResultScene::set_medals(const MedalTargets& targets) {
    // A medal is displayed if this run or any earlier one has earned it.
    const std::optional<Score> stored = game_.progress.get_score(chosen_.key);
    medals_ =
        award_medals(was_watched_ ? stored : score_.merge_best(stored.value_or(score_)), targets);
    const int skill_target = targets.score.skills == INT_MAX ? score_.skills : targets.score.skills;
    for (std::size_t i = 0; i < medal_names.size(); ++i) {
        medal_texts_[i] =
            game_.app.texts(i > 0 && !targets.is_decided ? "medal_undecided" : medal_names[i],
                            {{"saved", targets.score.saved}, {"skills", skill_target}});
    }
}

void ResultScene::update() {
    ++age_;
    if (medal_job_ && medal_job_->result())
        set_medals(*std::exchange(medal_job_, std::nullopt)->result());
    if (!medal_job_) ++medals_age_;
    for (std::size_t i = 0; i < medals_.size(); ++i) {
        if (medals_[i] && medals_age_ == get_medal_delay(i))
            play_sound(game_.app.audio, "medal", {.semitones = std::array{0, 4, 7}[i]});
    }
    menu_.update();
}

void ResultScene::draw(Canvas& canvas) const {
    const ui::Theme& theme = game_.app.ui.theme;
    theme.draw_dialog(canvas, result_box, title_);
    Art& art = select_art(game_, hd_override_);
    draw_crowd(canvas, art);
    canvas.label(count_text_, {result_box.x + 12, result_box.y + 63, result_box.w - 24, 14},
                 {.size = 10, .color = theme.text, .align = Align::centre});
    if (is_won()) {
        draw_medals(canvas, art);
    } else {
        canvas.label(game_.app.texts("result.comfort"),
                     {result_box.x + 40, result_box.y + 86, result_box.w - 80, 36},
                     {.size = 10, .color = theme.dim_text, .align = Align::centre});
    }
    menu_.draw(canvas);
}

/// Up to 20 Lumikins, of which the saved fraction is lit.
void ResultScene::draw_crowd(Canvas& canvas, Art& art) const {
    const int total = chosen_.level.lumikins, icon_count = std::min(total, 20);
    const wick::Animation& walk = art.get_sheet("lumikin")["walk"];
    for (int i = 0; i < icon_count; ++i) {
        const bool is_saved = i < score_.saved * icon_count / total && age_ > i;
        const float bounce = is_saved && !game_.app.options->reduced_motion
                                 ? std::max(0.0F, std::sin(age_ / 9.0F - i * 0.7F)) * 2.5F
                                 : 0;
        const Vec2 feet{result_box.centre().x + (i - (icon_count - 1) / 2.0F) * 15.5F,
                        result_box.y + 57 - bounce};
        if (is_saved) canvas.glow(feet - Vec2(0, 6), 15, wick::rgb(0xffb45a).faded(0.3F));
        canvas.sprite(walk.frames.front(), feet,
                      {.tint = is_saved ? wick::white : wick::rgb(0x4c4670)});
    }
}

void ResultScene::draw_medals(Canvas& canvas, Art& art) const {
    const ui::Theme& theme = game_.app.ui.theme;
    for (std::size_t i = 0; i < medals_.size(); ++i) {
        const Vec2 position{result_box.centre().x + (static_cast<float>(i) - 1) * 104,
                            result_box.y + 96};
        const float opacity =
            medals_[i] ? wick::ease((medals_age_ - get_medal_delay(i)) / 10.0F) : 0;
        const float scale = art.is_hd() ? 1.5F : 2;
        canvas.sprite(art.get_icon("medal_none"), position, {.scale = Vec2(scale)});
        canvas.glow(position, 26, theme.accent.faded(0.35F * opacity));
        canvas.sprite(
            art.get_icon(medal_names[i]), position,
            {.tint = wick::white.faded(opacity),
             .scale = Vec2(scale * (game_.app.options->reduced_motion ? 1 : 2 - opacity))});
        canvas.label(medal_texts_[i], Rect::around(position + Vec2(0, 24), {100, 18}),
                     {.size = 8,
                      .color = mix(theme.dim_text, theme.accent, opacity),
                      .align = Align::centre});
    }
}

} // namespace lumikins
