#include <wick/input/recording.hpp>

#include <wick/input/recorded_files.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <climits>

namespace wick {
namespace {

using namespace event;

constexpr int max_frame = 24 * 60 * 60 * 60;
constexpr int checksum_digits = 4;
constexpr std::array<std::string_view, 3> control_keys{"key", "pad", "button"}; // as in Device

std::string format_members(Vec2 pair) {
    return fmt::format("[{}, {}]", pair.x, pair.y);
}
std::string format_members(const ControlChange& change) {
    return fmt::format("{}: {}, value: {}{}", control_keys[static_cast<int>(change.control.device)],
                       Json(change.control.get_name()).text(), change.value,
                       change.pad == 0 ? "" : fmt::format(", id: {}", change.pad));
}
std::string format_members(const PointerChange& point) {
    return (point.finger == PointerChange::mouse ? "mouse: "
                                                 : fmt::format("id: {}, finger: ", point.finger)) +
           format_members(point.at) +
           (point.phase == PointerChange::move
                ? ""
                : fmt::format(", down: {}", point.phase == PointerChange::down));
}
std::string format_members(const Wheel& wheel) {
    return "wheel: " + format_members(wheel.notches);
}
std::string format_members(const Typed& typed) {
    return "text: " + Json(typed.text).text();
}
std::string format_members(const Composition& composition) {
    return "composition: " + Json(composition.text).text();
}
std::string format_members(const KeyboardLayout& layout) {
    std::vector<Json::Member> labels;
    labels.reserve(layout.labels.size());
    for (const auto& [key, label] : layout.labels) labels.emplace_back(key.get_name(), label);
    return "key_labels: " + Json::object(labels).text();
}
std::string format_members(const Plugged& plugged) {
    return fmt::format("plug: {}, id: {}", gamepad_type_names[static_cast<int>(plugged.type)],
                       plugged.pad);
}
std::string format_members(const Dropped& dropped) {
    return "drop: " + Json(dropped.path).text();
}
std::string format_members(const Unplugged& unplugged) {
    return fmt::format("unplug: {}", unplugged.pad);
}
std::string format_members(const FocusLost& /*lost*/) {
    return "lose: focus";
}
std::string format_members(const MouseLeft& /*left*/) {
    return "lose: mouse";
}
std::string format_members(const JobEnded& ended) {
    return fmt::format("job: {}", ended.job);
}

Vec2 read_pair(const yaml::Node& node) {
    const auto pair = node.items({2, 2});
    return {pair[0].number({-1e6F, 1e6F}), pair[1].number({-1e6F, 1e6F})};
}

KeyboardLayout read_keyboard_layout(const yaml::Node& labels) {
    KeyboardLayout layout;
    for (const yaml::Node& label : labels.entries())
        layout.labels[Control::parse(Device::keyboard, label.key(), label)] = label.text();
    return layout;
}

/// The events that a line stands for. Without `value`, a control is pressed and released.
std::vector<Event> read_events(const yaml::Node& line) {
    const int id = line["id"].integer({0, INT_MAX}, 0);
    for (std::size_t device = 0; device < control_keys.size(); ++device) {
        const yaml::Node name = line[control_keys[device]];
        if (!name) continue;
        line.keys({"frame", control_keys[device], "value", "id"});
        const Control control = Control::read(static_cast<Device>(device), name);
        if (line["value"]) return {ControlChange{control, line["value"].number({0, 1}), id}};
        return {ControlChange{control, 1, id}, ControlChange{control, 0, id}};
    }
    for (const auto& [moves, taps, finger] :
         {std::tuple{"mouse", "click", PointerChange::mouse}, {"finger", "tap", id}}) {
        if (line[moves]) {
            line.keys({"frame", moves, "down", "id"});
            const auto phase = !line["down"]         ? PointerChange::move
                               : line["down"].flag() ? PointerChange::down
                                                     : PointerChange::up;
            return {PointerChange{read_pair(line[moves]), phase, finger}};
        }
        if (line[taps]) {
            const Vec2 at = read_pair(line.keys({"frame", taps})[taps]);
            return {PointerChange{at, PointerChange::down, finger},
                    PointerChange{at, PointerChange::up, finger}};
        }
    }
    if (line["plug"]) {
        line.keys({"frame", "plug", "id"});
        return {Plugged{id, line["plug"].choice<GamepadType>(gamepad_type_names)}};
    }
    if (line.entries().size() == 2) {
        if (line["composition"]) return {Composition{line["composition"].text()}};
        if (line["key_labels"]) return {read_keyboard_layout(line["key_labels"])};
        if (line["wheel"]) return {Wheel{read_pair(line["wheel"])}};
        if (line["text"]) return {Typed{line["text"].text()}};
        if (line["drop"]) return {Dropped{line["drop"].text()}};
        if (line["unplug"]) return {Unplugged{line["unplug"].integer({0, INT_MAX})}};
        if (line["job"]) return {JobEnded{line["job"].integer({0, INT_MAX})}};
        if (line["lose"]) {
            constexpr std::array<std::string_view, 2> targets{"focus", "mouse"};
            return {line["lose"].choice<int>(targets) == 0 ? Event(FocusLost{}) : MouseLeft{}};
        }
    }
    if (line.entries().size() == 1) return {}; // only says how long the run is
    line.fail("a line must hold one event");
}

void read_checksums(const yaml::Node& line, std::vector<std::uint16_t>& checksums) {
    const std::string text = line.keys({"checks"})["checks"].text();
    for (std::size_t at = 0; at < text.size(); at += checksum_digits + 1) {
        const std::string_view digits = std::string_view(text).substr(at, checksum_digits);
        if (digits.size() != checksum_digits ||
            std::from_chars(digits.begin(), digits.end(), checksums.emplace_back(), 16).ptr !=
                digits.end()) {
            line.fail("'checks' must be groups of four hexadecimal digits");
        }
    }
}

} // namespace

void StartupError::attribute_to(const char* key, FunctionRef<void()> function) {
    try {
        function();
    } catch (const Error& error) {
        throw StartupError(key, error.what());
    }
}

Recording Recording::load(const Path& path) {
    const yaml::Node root = yaml::load(path).format(format).keys(
        {"format", "game", "scene", "params", "language", "system_language", "seed", "gl", "saves",
         "data_directory", "working_directory", "input"});
    Recording recording;
    for (const char* key : {"game", "scene", "params", "language", "saves"}) {
        if (root[key]) recording.lines[key] = root[key].line();
    }
    recording.game = root["game"].text("");
    recording.start = {.scene = root["scene"].text(""),
                       .params = root["params"].is_map() ? root["params"].json().text()
                                                         : root["params"].text(""),
                       .language = root["language"].text(""),
                       .system_language = root["system_language"].text(""),
                       .seed = root["seed"].integer({0, INT_MAX}, StartupConfig{}.seed),
                       .gl = root["gl"].flag(true)};
    recording.data_directory = root["data_directory"].text("");
    recording.working_directory = root["working_directory"].text("");
    for (const yaml::Node& save : root["saves"].entries()) {
        const Path name = save.key();
        if (name.is_absolute() || !name.has_filename() || std::ranges::contains(name, Path(".."))) {
            save.fail("a saved file's name must stay within the data directory");
        }
        recording.start.saves[save.key()] = save.text();
    }
    int last_frame = 0;
    for (const yaml::Node& line : root["input"].required().items()) {
        if (line["file"]) {
            recording.files.push_back(read_file_observation(line));
            continue;
        }
        line.keys({"frame", "key",         "pad",    "button",     "value", "id",
                   "mouse", "click",       "finger", "tap",        "down",  "wheel",
                   "text",  "composition", "drop",   "key_labels", "plug",  "unplug",
                   "lose",  "job",         "file",   "checks"});
        if (line["checks"]) {
            read_checksums(line, recording.checksums);
            continue;
        }
        last_frame = line["frame"].integer({last_frame, max_frame});
        for (Event& event : read_events(line))
            recording.events.emplace_back(last_frame, std::move(event));
    }
    std::ranges::stable_sort(recording.files, {}, [](const FileObservation& file) {
        return std::pair(file.frame, file.write_count);
    });
    if (!recording.checksums.empty())
        recording.start.checksum_version = root["format"].integer({1, format}, 1);
    // After a crash, the last events have no checksums yet. A click takes two frames to be seen.
    const int checksum_count = static_cast<int>(recording.checksums.size());
    recording.frames = checksum_count > last_frame ? checksum_count : last_frame + 2;
    return recording;
}

std::string format_event(const Event& event) {
    return std::visit([](const auto& alternative) { return format_members(alternative); }, event);
}

} // namespace wick
