#include <wick/main/desktop_entry.hpp>

#include <wick/gfx/pixmap.hpp>
#include <wick/text/texts.hpp>

#include <fmt/core.h>

#include <algorithm>

namespace wick {
namespace {

constexpr int icon_size = 256; // the hicolor theme is searched only at its standard sizes

Pixmap make_icon(const Pixmap& image) {
    const int longer_side = std::max(image.size().x, image.size().y);
    const Pixmap scaled =
        longer_side == icon_size
            ? image
            : image.resized({std::max(image.size().x * icon_size / longer_side, 1),
                             std::max(image.size().y * icon_size / longer_side, 1)});
    Pixmap icon({icon_size, icon_size});
    const Int2 offset = (icon.size() - scaled.size()) / 2;
    for (int y = 0; y < scaled.size().y; ++y)
        std::copy_n(&scaled.at(0, y), scaled.size().x, &icon.at(offset.x, offset.y + y));
    return icon;
}

/// As the Desktop Entry Specification wants a string value.
std::string escape_value(std::string_view text) {
    std::string escaped;
    for (const char character : text) {
        if (character == '\\') escaped += '\\';
        escaped += character == '\n' || character == '\r' ? ' ' : character;
    }
    return escaped;
}

} // namespace

void write_desktop_entry(const Config& config, const Path& data_directory,
                         const std::string& command) {
    std::string entry = fmt::format("[Desktop Entry]\nType=Application\nCategories=Game;\n"
                                    "Exec={0} play\nIcon={0}\nStartupWMClass={1}\n",
                                    command, config.id);
    Texts texts(config.get_language_directories());
    for (const std::string& code : texts.get_languages()) {
        texts.set_language(code);
        std::string locale = code == Texts::base_language ? "" : '[' + code + ']';
        std::ranges::replace(locale, '-', '_');
        for (const auto& [key, text] :
             {std::pair{"Name", config.title}, {"Comment", config.description}}) {
            const std::string value = escape_value(texts.or_plain(text));
            if (!value.empty()) entry += fmt::format("{}{}={}\n", key, locale, value);
        }
    }
    write_file(data_directory / "applications" / (command + ".desktop"), entry);
    make_icon(Pixmap::load(config.icon.empty() ? get_engine_directory() / "icon.svg" : config.icon))
        .save(data_directory /
              fmt::format("icons/hicolor/{0}x{0}/apps/{1}.png", icon_size, command));
}

} // namespace wick
