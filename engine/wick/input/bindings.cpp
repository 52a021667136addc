#include <wick/input/bindings.hpp>

#include <algorithm>

namespace wick {
namespace {

constexpr std::array bindable_devices{Device::keyboard, Device::pad, Device::mouse};
constexpr std::array<std::string_view, 3> device_keys{"keys", "pad", "mouse"};

std::string_view get_device_key(Device device) {
    return device_keys[static_cast<int>(device)];
}

std::vector<Control> filter_by_device(std::vector<Control> controls, Device device) {
    std::erase_if(controls, [device](Control control) { return control.device != device; });
    return controls;
}

} // namespace

Bindings read_bindings(const yaml::Node& actions) {
    return apply_overrides({}, read_overrides(actions));
}

Bindings load_bindings(const Path& path) {
    return read_bindings(
        yaml::load(path).format(1).keys({"format", "actions"})["actions"].required());
}

BindingOverrides read_overrides(const yaml::Node& actions) {
    BindingOverrides overrides;
    for (const yaml::Node& action : actions.entries()) {
        action.keys(device_keys);
        auto& devices = overrides[action.key()];
        for (const Device device : bindable_devices) {
            const yaml::Node names = action[get_device_key(device)];
            if (!names) continue;
            std::vector<Control>& controls = devices[device];
            for (const yaml::Node& name : names.items())
                controls.push_back(Control::read(device, name));
        }
    }
    return overrides;
}

Json to_json(const BindingOverrides& overrides) {
    std::vector<Json::Member> actions;
    for (const auto& [action, devices] : overrides) {
        std::vector<Json::Member> members;
        for (const auto& [device, controls] : devices) {
            std::vector<Json> names;
            names.reserve(controls.size());
            for (const Control control : controls) names.emplace_back(control.get_name());
            members.emplace_back(get_device_key(device), Json::list(names));
        }
        actions.emplace_back(action, Json::object(members));
    }
    return Json::object(actions);
}

BindingOverrides override_all_devices(const Bindings& bindings) {
    BindingOverrides overrides;
    for (const auto& [action, controls] : bindings) {
        for (const Device device : bindable_devices)
            overrides[action][device] = filter_by_device(controls, device);
    }
    return overrides;
}

Bindings apply_overrides(Bindings defaults, const BindingOverrides& overrides) {
    for (const auto& [action, devices] : overrides) {
        std::vector<Control>& controls = defaults[action];
        for (const auto& [device, replacements] : devices) {
            std::erase_if(controls, [&](Control control) { return control.device == device; });
            controls.append_range(replacements);
        }
        std::ranges::stable_sort(controls, {}, &Control::device);
    }
    return defaults;
}

BindingOverrides diff_bindings(const Bindings& defaults, const Bindings& bindings) {
    BindingOverrides overrides = override_all_devices(bindings);
    for (auto& [action, devices] : overrides) {
        const std::vector<Control> default_controls =
            defaults.contains(action) ? defaults.at(action) : std::vector<Control>();
        std::erase_if(devices, [&](const auto& entry) {
            return std::ranges::is_permutation(entry.second,
                                               filter_by_device(default_controls, entry.first));
        });
    }
    std::erase_if(overrides, [](const auto& entry) { return entry.second.empty(); });
    return overrides;
}

} // namespace wick
