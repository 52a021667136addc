#include <wick/app/options.hpp>

namespace wick {

Options Options::read(const yaml::Node& root) {
    root.format(2).keys({"format", "music", "sound", "language", "fullscreen", "effects",
                         "reduced_motion", "game", "bindings"});
    Options options;
    options.music = root["music"].integer({0, max_volume}, options.music);
    options.sound = root["sound"].integer({0, max_volume}, options.sound);
    options.language = root["language"].text("");
    options.fullscreen = root["fullscreen"].flag(options.fullscreen);
    options.effects = root["effects"].flag(options.effects);
    options.reduced_motion = root["reduced_motion"].flag(options.reduced_motion);
    for (const yaml::Node& entry : root["game"].entries()) options.game[entry.key()] = entry.flag();
    // In format 1, a device that an action omits has no controls. In format 2 it has the defaults.
    options.bindings = root["format"].integer({1, 2}, 1) == 1
                           ? override_all_devices(read_bindings(root["bindings"]))
                           : read_overrides(root["bindings"]);
    return options;
}

Json Options::write() const {
    return Json::object({{"format", 2},
                         {"music", music},
                         {"sound", sound},
                         {"language", language},
                         {"fullscreen", fullscreen},
                         {"effects", effects},
                         {"reduced_motion", reduced_motion},
                         {"game", Json::object({std::from_range, game})},
                         {"bindings", to_json(bindings)}});
}

} // namespace wick
