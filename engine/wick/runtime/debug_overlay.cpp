#include <wick/runtime/debug_overlay.hpp>

#include <fmt/core.h>

namespace wick {
namespace {

constexpr std::size_t max_frame_count = 120, max_error_length = 400;
constexpr Color on_time_color = rgb(0x7be08a), error_color = rgb(0xff6b6b);

void draw_reload_error(Canvas& canvas, std::string error, const Path& game_directory) {
    if (const std::string directory = to_utf8(game_directory / ""); error.starts_with(directory))
        error.erase(0, directory.size());
    const Rect view = canvas.view(), box{0, view.h * 0.84F, view.w, view.h * 0.16F};
    canvas.rect(box, rgb(0x3a0d16).faded(0.94F));
    canvas.rect({box.x, box.y, box.w, 1}, error_color);
    canvas.label(error.substr(0, max_error_length), box.grown(-view.h / 60), {.size = view.h / 32});
}

} // namespace

void DebugOverlay::add_frame(float milliseconds, float work_milliseconds) {
    frames_.reserve(max_frame_count);
    if (frames_.size() == max_frame_count) frames_.erase(frames_.begin());
    frames_.push_back({milliseconds, work_milliseconds});
}

void DebugOverlay::draw(Canvas& canvas, const App& app) const {
    if (meter_visible) {
        canvas.transformed({.scale = canvas.view().h / 270}, [&] { draw_meter(canvas, app); });
    }
    if (const std::string_view error = app.watcher.get_error(); !error.empty())
        draw_reload_error(canvas, std::string(error), app.config.directory);
}

void DebugOverlay::draw_meter(Canvas& canvas, const App& app) const {
    canvas.flush();
    const SpriteBatcher::Counts counts = canvas.counts(); // excludes the overlay
    constexpr Rect graph{8, 30, max_frame_count, 20};     // its height is two frame budgets
    constexpr float frame_budget = 1000.0F / updates_per_second;
    canvas.rect({4, 4, graph.w + 8, 50}, black.faded(0.75F), {.radius = 3});

    FrameTime mean{0, 0};
    float x = graph.x;
    const auto draw_bar = [&](float milliseconds, Color color) {
        const float height = graph.h * std::min(milliseconds / (2 * frame_budget), 1.0F);
        canvas.rect({x, graph.bottom() - height, 1, height}, color);
    };
    for (const FrameTime& frame : frames_) {
        const Color color = frame.total > 1.5F * frame_budget ? error_color : on_time_color;
        draw_bar(frame.total, color.faded(0.35F));
        draw_bar(frame.work, color);
        mean = {mean.total + frame.total / frames_.size(), mean.work + frame.work / frames_.size()};
        ++x;
    }
    canvas.rect({graph.x, graph.centre().y, graph.w, 0.4F}, white.faded(0.5F));
    canvas.label(app.texts("meter.time", {{"frame", fmt::format("{:.1f}", mean.total)},
                                          {"work", fmt::format("{:.1f}", mean.work)}}),
                 {graph.x, 7, graph.w, 10}, {.size = 7.5F});
    canvas.label(app.texts("meter.draws", {{"calls", counts.batches}, {"quads", counts.quads}}),
                 {graph.x, 17, graph.w, 10}, {.size = 7.5F});
}

} // namespace wick
