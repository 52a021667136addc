#include <wick/app/config.hpp>

#include <wick/gfx/graphics.hpp>

#include <fmt/core.h>

#include <charconv>

namespace wick {
namespace {

Int2 read_size(const yaml::Node& node, Int2 fallback) {
    if (!node) return fallback;
    const auto pair = node.items({2, 2});
    return {pair[0].integer({16, 2048}), pair[1].integer({16, 2048})};
}

GoldenShot read_shot(const yaml::Node& shot, Int2 view) {
    shot.keys({"scene", "params", "language", "frames", "size", "needs_gl"});
    if (to_utf8(Path(shot.key()).filename()) != shot.key())
        shot.fail("a shot's name must be a file name");
    return {shot.key(),
            {.scene = shot["scene"].text(""),
             .params = shot["params"] ? shot["params"].json().text() : "",
             .language = shot["language"].text("")},
            shot["frames"].integer({0, 1'000'000}),
            read_size(shot["size"], view),
            shot["needs_gl"].flag(false)};
}

} // namespace

Config Config::load(std::string_view id, const Path& directory) {
    Config config;
    config.id = id;
    config.directory = directory;
    const Path file = config.directory / "config/game.yaml";
    const yaml::Node root = file_exists(file) ? yaml::load(file) : yaml::parse("{}", to_utf8(file));
    root.format(1).keys({"format", "title", "description", "picture", "icon", "view", "font",
                         "fallback_fonts", "hidden", "shots"});
    const auto resolve_path = [&](const yaml::Node& node) -> Path {
        if (!node) return {};
        Path file_path = config.directory / node.text();
        if (get_file_type(file_path) != FileType::regular)
            node.fail("there is no file " + to_utf8(file_path));
        return file_path;
    };
    config.title = root["title"].text(id);
    config.description = root["description"].text("");
    config.picture = resolve_path(root["picture"]);
    config.icon = resolve_path(root["icon"]);
    config.view = read_size(root["view"], config.view);
    config.hidden = root["hidden"].flag(false);
    if (root["font"]) config.fonts.push_back(resolve_path(root["font"]));
    config.fonts.push_back(get_engine_directory() / "fonts/Lato-Bold.ttf");
    for (const yaml::Node& font : root["fallback_fonts"].items())
        config.fonts.push_back(resolve_path(font));
    for (const yaml::Node& shot : root["shots"].entries())
        config.shots.push_back(read_shot(shot, config.view));
    return config;
}

std::vector<Path> Config::get_language_directories() const {
    return {get_engine_directory() / "lang", directory / "config/lang"};
}

Int2 parse_size(std::string_view text) {
    const std::size_t separator = std::min(text.find_first_of("xX"), text.size());
    const auto parse_dimension = [&](std::string_view digits) {
        int pixels = 0;
        if (std::from_chars(digits.begin(), digits.end(), pixels).ptr != digits.end() ||
            pixels < 1 || pixels > Graphics::max_image_size) {
            throw Error(fmt::format("a size is written as 1280x720, each side from 1 to {}, not {}",
                                    Graphics::max_image_size, in_quotes(text)));
        }
        return pixels;
    };
    return {parse_dimension(text.substr(0, separator)),
            parse_dimension(text.substr(std::min(separator + 1, text.size())))};
}

} // namespace wick
