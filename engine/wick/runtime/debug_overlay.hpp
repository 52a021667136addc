#pragma once

#include <wick/app/app.hpp>

namespace wick {

/// Shows hot reload errors, and the frame time graph that F3 toggles.
class DebugOverlay {
public:
    bool meter_visible = false;

    /// Records the time since the previous frame, and the part of it spent updating and drawing.
    void add_frame(float milliseconds, float work_milliseconds);
    void draw(Canvas& canvas, const App& app) const;

private:
    struct FrameTime {
        float total, work;
    };

    void draw_meter(Canvas& canvas, const App& app) const;

    std::vector<FrameTime> frames_;
};

} // namespace wick
