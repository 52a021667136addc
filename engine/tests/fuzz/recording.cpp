// A recording that is accepted can be played, and its events can be written again.
#include <wick/input/input.hpp>
#include <wick/input/recorder.hpp>
#include <wick/testing/fuzz.hpp>

#include <cmath>

void wick::testing::fuzz(const Path& file) {
    const Recording recording = Recording::load(file);
    Input input({480, 270});
    input.set_bindings(
        {{"any", {Control::key(4), Control::pad_axis(0, true), Control::mouse_button(3)}}});
    for (const auto& [frame, event] : recording.events) {
        must(frame < recording.frames, "every event is played");
        input.queue_event(event);
        input.update();
        const Pointer& pointer = input.pointer();
        must(std::isfinite(pointer.at.x + pointer.drag.y + pointer.pinch),
             "the pointer's position is finite");
    }

    {
        Recorder recorder(file, recording.game, recording.start);
        for (const auto& [frame, event] : recording.events) recorder.add(event);
        recorder.end_frame(0);
    }
    const Recording again = reread([&] { return Recording::load(file); });
    must(again.events.size() == recording.events.size() &&
             again.start.saves == recording.start.saves &&
             again.start.params == recording.start.params,
         "it reads back the same");
}
