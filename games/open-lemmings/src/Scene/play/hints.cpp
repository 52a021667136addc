#include <Scene/play/hints.hpp>

#include <Service/sounds.hpp>

#include <cmath>

namespace lumikins {
namespace {

constexpr int hint_text_duration = 12 * wick::updates_per_second;
constexpr int solution_button_delay = 3 * wick::updates_per_second;
constexpr int verification_budget = 5000; // microseconds in each update

} // namespace

void Hints::request_hint() {
    const wick::Texts& texts = play_.game.app.texts;
    const Level& level = play_.level();
    if (state_ == State::computing_hint) return;
    play_sound(play_.game.app.audio, "hint");
    play_.take_over();
    if (tier_ == Tier::none) {
        tier_ = Tier::level_text;
        enter_state(
            State::showing_text,
            std::string(level.hint.empty() ? texts("hint.none") : texts.or_plain(level.hint)));
    } else if (tier_ == Tier::level_text && !level.solution.empty()) {
        tier_ = Tier::skill_list;
        World world = play_.world();
        world.restart();
        solution_evaluator_.emplace(
            std::move(world), level.solution,
            RunOptions{.stop_at_result = true, .work_limit = work_per_second});
        enter_state(State::verifying_solution, texts("hint.thinking"));
        update_solution_verification();
    } else {
        start_hint_job();
    }
}

void Hints::enter_state(State state, std::string text) {
    state_ = state;
    text_ = std::move(text);
    entry_revision_ = play_.revision();
    entry_tick_ = play_.world().tick();
    state_age_ = 0;
}

/// An edited level's solution may no longer win, and then its skills would mislead. This is not a
/// job, so that an ordinary level gets its answer in the update of the request.
void Hints::update_solution_verification() {
    const std::optional<RunOutcome> outcome = solution_evaluator_->step(verification_budget);
    if (!outcome) return;
    if (outcome->result != RunResult::won) return start_hint_job();
    enter_state(State::showing_text,
                play_.game.app.texts("hint.skills", {{"skills", format_skill_list()}}));
}

void Hints::start_hint_job() {
    tier_ = Tier::next_order;
    play_.set_paused(true);
    enter_state(State::computing_hint, play_.game.app.texts("hint.thinking"));
    job_ = play_.game.app.jobs.start_incremental(
        make_hint_task(play_.world(), play_.get_applied_orders(), hint_.plan));
}

void Hints::apply_hint(const Hint& hint) {
    const wick::Texts& texts = play_.game.app.texts;
    hint_ = hint;
    switch (hint.kind) {
    case Hint::Kind::assign_skill:
        enter_state(State::order_upcoming, format_order_text("hint.coming"));
        play_.pause_tick = hint.plan.front().tick;
        play_.set_paused(false);
        camera_controller_.reveal(get_foot_position(hint.position.x, hint.position.y));
        break;
    case Hint::Kind::wait:
        enter_state(State::showing_text, texts("hint.wait"));
        play_.set_paused(false);
        break;
    case Hint::Kind::rewind: return enter_state(State::offering_rewind, texts("hint.rewind"));
    case Hint::Kind::undecided: return enter_state(State::showing_text, texts("hint.unknown"));
    }
}

void Hints::update() {
    ++state_age_;
    const int tick = play_.world().tick();
    const bool is_same_revision = play_.revision() == entry_revision_;
    const bool is_same_world = is_same_revision && tick == entry_tick_;
    if (state_ == State::computing_hint && is_same_world && job_->result())
        apply_hint(*job_->result());

    if (state_ == State::verifying_solution) {
        update_solution_verification();
    } else if (state_ == State::order_upcoming && is_same_revision &&
               tick == hint_.plan.front().tick) {
        enter_state(State::order_due, format_order_text("hint.now"));
        play_.set_paused(true);
        play_.skill = hint_.plan.front().skill;
        target_selector_.set_target(*get_due_target());
        camera_controller_.reveal(get_foot_position(hint_.position.x, hint_.position.y));
    } else if (state_ == State::order_due && !is_same_revision) {
        const std::vector<Step> orders = play_.get_applied_orders();
        const bool was_followed = !orders.empty() && orders.back() == hint_.plan.front();
        enter_state(was_followed ? State::order_followed : State::idle,
                    play_.game.app.texts("hint.followed"));
    } else if (state_ == State::showing_text     ? state_age_ > hint_text_duration
               : state_ == State::order_upcoming ? !is_same_revision
                                                 : !is_same_world) {
        state_ = State::idle;
    }
    if (state_ != State::verifying_solution) solution_evaluator_.reset();
    if (state_ != State::computing_hint) job_.reset();
}

Message Hints::get_message() {
    const auto request_next = [this] { request_hint(); };
    switch (state_) {
    case State::idle: return {};
    case State::order_followed: return {text_, "hint.next", request_next};
    case State::offering_rewind:
        return {text_, "offer.rewind", [this] { play_.seek(hint_.rewind_tick); }};
    case State::showing_text:
        return has_reached_last_tier() ? Message{text_} : Message{text_, "hint.more", request_next};
    default: break;
    }
    Message message{text_};
    if (job_ || solution_evaluator_) message.get_progress = [this] { return get_progress(); };
    // The delay prevents one extra press of "Next move" from landing on this button.
    if (has_reached_last_tier() && !play_.level().solution.empty() &&
        state_age_ >= solution_button_delay) {
        message.button = "pause.solution";
        message.accept = [this] { play_.watch_replay(play_.level().solution); };
    }
    return message;
}

float Hints::get_progress() const {
    return job_                  ? job_->get_progress()
           : solution_evaluator_ ? solution_evaluator_->get_progress()
                                 : 0;
}

std::optional<int> Hints::get_due_target() const {
    return state_ == State::order_due ? hint_.plan.front().lumikin : std::nullopt;
}

std::string Hints::format_skill_list() const {
    std::string text;
    for (const Skill skill : all_skills) {
        const auto count = std::ranges::count(play_.level().solution, skill, &Step::skill);
        if (count == 0) continue;
        text += text.empty() ? "" : ", ";
        text += get_enum_text(play_.game.app.texts, "skill", skill_names, skill);
        if (count > 1) text += fmt::format("\u00a0×{}", count);
    }
    return text;
}

std::string Hints::format_order_text(const char* key) const {
    const wick::Texts& texts = play_.game.app.texts;
    return texts(key,
                 {{"skill", get_enum_text(texts, "skill", skill_names, hint_.plan.front().skill)}});
}

void Hints::draw(Canvas& canvas, const RenderState& render_state, const Camera& camera) const {
    if (state_ != State::order_upcoming && state_ != State::order_due) return;
    const auto [x, y] = hint_.position;
    const Vec2 center = camera.to_view(get_foot_position(x, y - rules::body_height / 2));
    const float radius = 12 * camera.get_scale_at(get_foot_position(x, y));
    const float pulse =
        render_state.reduced_motion ? 0.5F : std::fmod(render_state.ambient_seconds, 1.0F);
    canvas.circle(center, radius + 0.8F, wick::black.faded(0.5F), {.outline = 3});
    canvas.circle(center, radius, good, {.outline = 1.4F});
    canvas.circle(center, radius + 8 * pulse, good.faded(0.7F * (1 - pulse)), {.outline = 1});
    const Vec2 badge = center + Vec2(0, center.y > stage.centre().y + 40 ? -1 : 1) * (radius + 17);
    canvas.circle(badge, 14, play_.game.app.ui.theme.panel.faded(0.85F));
    canvas.sprite(play_.art().get_icon(skill_names[index_of(hint_.plan.front().skill)]), badge);
}

} // namespace lumikins
