#include <View/playback.hpp>

#include <Service/sounds.hpp>
#include <View/particles.hpp>

#include <wick/scene/scene.hpp>

namespace lumikins {
namespace {

constexpr float ticks_per_update =
    static_cast<float>(rules::ticks_per_second) / wick::updates_per_second;
constexpr int event_history_ticks = 3 * max_particle_ticks; // covers a short rewind
constexpr std::size_t max_event_count = 1024;

/// Sound effect names, indexed by `EventKind`.
constexpr std::array<std::string_view, event_names.size()> sound_names{
    "hatch", "release",       "assign", "land", "climb",    "glide", "block", "turn",
    "brick", "brick_warning", "shrug",  "bash", "mine",     "dig",   "steel", "fuse",
    "burst", "splat",         "splash", "trap", "fall_out", "home"};

std::string_view get_sound_name(const Event& event, const Level& level) {
    const auto is_corrosive = [&](const Pool& pool) {
        return (pool.liquid == Liquid::lava || pool.liquid == Liquid::acid) &&
               get_pool_bounds(pool).grown(2).contains({event.x, event.y});
    };
    return event.kind == EventKind::drown && std::ranges::any_of(level.pools, is_corrosive)
               ? "sizzle"
               : sound_names[index_of(event.kind)];
}

} // namespace

Playback::Playback(const Level& level, std::vector<Step> orders)
    : timeline_(level, std::move(orders)) {
    previous_lumikins_.reserve(level.lumikins);
    recent_events_.reserve(2 * max_event_count);
    pending_sounds_.reserve(max_event_count);
}

void Playback::update(int speed, int last_tick) {
    ++update_count_;
    interpolation_step_ = speed * ticks_per_update;
    for (interpolation_ += interpolation_step_; interpolation_ > 1 && world().tick() < last_tick;
         --interpolation_)
        advance_tick();
    if (speed == 0 || interpolation_ > 1) {
        interpolation_ = 1;
        interpolation_step_ = 0;
    }
}

void Playback::step() {
    advance_tick();
    interpolation_ = 1;
}

void Playback::advance_tick() {
    previous_lumikins_.assign(world().lumikins().begin(), world().lumikins().end());
    timeline_.step();
    record_events();
}

bool Playback::give(int number, Skill skill) {
    if (!timeline_.assign_skill(number, skill)) return false;
    record_events();
    return true;
}

void Playback::seek(int tick) {
    timeline_.seek(tick);
    reset_after_seek();
}

bool Playback::undo() {
    if (!timeline_.undo()) return false;
    reset_after_seek();
    std::erase_if(recent_events_,
                  [&](const TimedEvent& event) { return event.tick == world().tick(); });
    return true;
}

void Playback::record_events() {
    for (const Event& event : timeline_.events()) {
        if (pending_sounds_.size() < max_event_count) pending_sounds_.push_back(event);
        if (recent_events_.size() < 2 * max_event_count)
            recent_events_.push_back({event, world().tick()});
    }
    const auto first_retained = std::ranges::lower_bound(
        recent_events_, world().tick() - event_history_ticks, {}, &TimedEvent::tick);
    recent_events_.erase(
        recent_events_.begin(),
        std::max(first_retained,
                 recent_events_.end() - std::min(recent_events_.size(), max_event_count)));
}

void Playback::reset_after_seek() {
    std::erase_if(recent_events_,
                  [&](const TimedEvent& event) { return event.tick > world().tick(); });
    previous_lumikins_.clear();
    pending_sounds_.clear();
    interpolation_ = 1;
}

void Playback::play_sounds(wick::Audio& audio, const Camera& camera) {
    for (const Event& event : pending_sounds_) {
        const float screen_offset =
            (camera.to_view({event.x, event.y}).x - stage.centre().x) / (stage.w / 2);
        // Volume falls with distance, but a removal stays audible anywhere.
        const float volume =
            std::clamp(2 - std::abs(screen_offset), event.is_departure() ? 0.6F : 0.15F, 1.0F);
        const int pitch =
            static_cast<int>(wick::Hash().add(event.lumikin, world().tick()).value() % 3) - 1;
        play_sound(audio, get_sound_name(event, level()),
                   {.volume = volume,
                    .pan = std::clamp(screen_offset * 0.6F, -0.85F, 0.85F),
                    .semitones = event.is_departure() ? 0 : pitch});
    }
    pending_sounds_.clear();
}

RenderState Playback::get_render_state(float frame_fraction, bool reduced_motion) const {
    return {world(),
            previous_lumikins_,
            recent_events_,
            std::clamp(interpolation_ - interpolation_step_ * (1 - frame_fraction), 0.0F, 1.0F),
            (update_count_ - 1 + frame_fraction) / wick::updates_per_second,
            reduced_motion};
}

} // namespace lumikins
