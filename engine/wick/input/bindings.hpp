#pragma once

#include <wick/core/names.hpp>
#include <wick/input/control.hpp>
#include <wick/io/json.hpp>
#include <wick/platform/files.hpp>

namespace wick {

/// The controls bound to each action.
using Bindings = NameMap<std::vector<Control>>;

/// A player's changes, by action and device. A device that is absent keeps its default controls.
using BindingOverrides = NameMap<std::map<Device, std::vector<Control>>>;

/// Reads a map such as `jump: {keys: [Space], pad: [a], mouse: [right]}`.
Bindings read_bindings(const yaml::Node& actions);
/// Loads an `input.yaml`.
Bindings load_bindings(const Path& path);

/// Reads the same syntax as `read_bindings`.
BindingOverrides read_overrides(const yaml::Node& actions);
Json to_json(const BindingOverrides& overrides);
/// Converts `bindings` to overrides that replace the controls of every device.
BindingOverrides override_all_devices(const Bindings& bindings);

Bindings apply_overrides(Bindings defaults, const BindingOverrides& overrides);
/// The fewest overrides that turn `defaults` into `bindings`.
BindingOverrides diff_bindings(const Bindings& defaults, const Bindings& bindings);

} // namespace wick
