#pragma once

#include <Sim/timeline.hpp>
#include <View/render_state.hpp>

#include <wick/audio/audio.hpp>

#include <climits>

namespace lumikins {

/// Presents a `Timeline`: converts updates to simulation ticks, and buffers events for particles
/// and sound.
class Playback {
public:
    explicit Playback(const Level& level, std::vector<Step> orders = {});

    const World& world() const { return timeline_.world(); }
    const Level& level() const { return world().level(); }
    const Timeline& timeline() const { return timeline_; }

    /// Advances one update at `speed` times the normal rate, stopping at `last_tick`.
    void update(int speed, int last_tick = INT_MAX);
    /// Advances one tick, without interpolation.
    void step();
    bool give(int number, Skill skill);
    void seek(int tick);
    bool undo();
    void drop_future() { timeline_.drop_future(); }

    /// Plays the sounds of the events since the last call, panned relative to `camera`.
    void play_sounds(wick::Audio& audio, const Camera& camera);
    RenderState get_render_state(float frame_fraction, bool reduced_motion) const;

private:
    void advance_tick();
    void record_events();
    void reset_after_seek();

    Timeline timeline_;
    std::vector<Lumi> previous_lumikins_;
    std::vector<TimedEvent> recent_events_;
    std::vector<Event> pending_sounds_;
    float interpolation_ = 1, interpolation_step_ = 0;
    int update_count_ = 0;
};

} // namespace lumikins
