#include <wick/platform/locale.hpp>

#include <wick/platform/environment.hpp>

#include <algorithm>
#include <string_view>

namespace wick {
namespace {

/// Converts "pt_BR.UTF-8@euro" to "pt-BR". Returns an empty string if `locale` names no language.
std::string to_language_tag(std::string_view locale) {
    std::string tag(locale.substr(0, locale.find_first_of(".@")));
    std::ranges::replace(tag, '_', '-');
    const bool is_ascii = std::ranges::all_of(tag, [](char c) { return c > ' ' && c <= 'z'; });
    return !is_ascii || tag == "C" || tag == "POSIX" ? "" : tag;
}

} // namespace

// This follows gettext. SDL_GetPreferredLocales reads LANG first and ignores the LC_ variables.
std::string get_preferred_languages() {
    std::string locale;
    for (const char* name : {"LC_ALL", "LC_MESSAGES", "LANG"}) {
        if (locale.empty()) locale = get_environment_variable(name);
    }
    if (locale == "C" || locale == "POSIX") return ""; // these also disable LANGUAGE
    const std::string locales = get_environment_variable("LANGUAGE") + ':' + locale + ':';
    std::string tags;
    for (std::size_t begin = 0, end = 0; begin < locales.size(); begin = end + 1) {
        end = locales.find(':', begin);
        const std::string tag =
            to_language_tag(std::string_view(locales).substr(begin, end - begin));
        if (!tag.empty()) tags += (tags.empty() ? "" : ":") + tag;
    }
    return tags;
}

} // namespace wick
