#pragma once

#include <View/follow_camera.hpp>
#include <View/playback.hpp>
#include <View/world_view.hpp>

#include <wick/scene/scene.hpp>

namespace lumikins {

/// Plays a level's solution in a loop, without sound.
class DemoRunner {
public:
    explicit DemoRunner(const Level& level) : playback_(level, level.solution) { restart(); }

    void update() {
        if (playback_.world().ended() || playback_.world().only_blockers_left())
            ++updates_since_end_;
        if (updates_since_end_ == restart_delay_updates) restart();
        playback_.update(1);
        camera_.set(update_follow_camera(camera_.now(), playback_.timeline()));
        fade_opacity_ = std::clamp(
            fade_opacity_ + (updates_since_end_ > restart_delay_updates / 2 ? 0.04F : -0.04F), 0.0F,
            1.0F);
    }

    void draw(Canvas& canvas, Art& art, bool bloom, bool reduced_motion) const {
        view_.draw_world(canvas, art, playback_.get_render_state(canvas.between, reduced_motion),
                         camera_.on(canvas), bloom);
        if (fade_opacity_ > 0) canvas.rect(stage, wick::black.faded(fade_opacity_));
    }

    const World& world() const { return playback_.world(); }

private:
    static constexpr int restart_delay_updates = 120;

    /// Skips the first seconds, so that Lumikins are visible from the first frame.
    void restart() {
        playback_.seek(5 * rules::ticks_per_second);
        camera_ = get_initial_camera(playback_.level());
        updates_since_end_ = 0;
    }

    Playback playback_;
    wick::Smooth<Camera> camera_;
    int updates_since_end_ = 0;
    float fade_opacity_ = 0;
    mutable WorldView view_;
};

} // namespace lumikins
