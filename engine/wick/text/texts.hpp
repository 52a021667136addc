#pragma once

#include <wick/core/names.hpp>
#include <wick/platform/files.hpp>

#include <initializer_list>

namespace wick {

/// The value for one `{name}` placeholder in a text.
struct Substitution {
    Substitution(std::string_view placeholder, std::string_view value)
        : name(placeholder), text(value) {}
    Substitution(std::string_view placeholder, int value)
        : name(placeholder), text(std::to_string(value)) {}

    std::string_view name;
    std::string text;
};

/// Localization: every text that a player reads, by key, in the current language.
class Texts {
public:
    static constexpr std::string_view base_language = "en";

    /// Each directory may have a `CODE.yaml` for each language. Later directories override earlier
    /// ones, and the last that exists determines the available languages.
    explicit Texts(std::vector<Path> directories);

    /// The codes of the available languages, starting with `base_language`.
    const std::vector<std::string>& get_languages() const { return languages_; }
    const std::string& get_language() const { return language_; }
    /// A text that the language lacks falls back to `base_language`.
    void set_language(std::string_view code);
    /// The available language for the first usable tag of a list such as "pt-BR:es". A tag matches
    /// itself, then its language without a region, then that language in any other region.
    std::optional<std::string> find_best_language(std::string_view preferred_tags) const;
    /// `fonts`, followed by each `CODE.otf` next to a language file. The current language's come
    /// first, because Chinese and Japanese have different glyphs for some shared characters.
    std::vector<Path> append_language_fonts(std::vector<Path> fonts) const;

    /// The text for `key`. An unknown key throws `Error`.
    const std::string& operator()(std::string_view key) const;
    /// The same with its placeholders replaced. Placeholders inside the values are not expanded.
    std::string operator()(std::string_view key,
                           std::initializer_list<Substitution> substitutions) const;
    bool has(std::string_view key) const;
    /// The text for `key_or_text` if that is a key, otherwise `key_or_text` itself.
    std::string_view or_plain(std::string_view key_or_text) const;

    /// The texts in one language's own files, without fallback.
    NameMap<std::string> read_language(std::string_view code) const;

    /// The path of each language's file in each directory, whether or not it exists.
    std::vector<Path> get_file_paths() const;
    /// Rereads the current language. A removed key keeps its text, which may still be referenced.
    void reload();

private:
    NameMap<std::string> load_table(std::string_view code) const;

    std::vector<Path> directories_;
    std::vector<std::string> languages_{std::string(base_language)};
    std::string language_;
    NameMap<std::string> table_;
};

} // namespace wick
