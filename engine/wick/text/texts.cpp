#include <wick/text/texts.hpp>

#include <wick/io/yaml.hpp>

#include <algorithm>

namespace wick {

Texts::Texts(std::vector<Path> directories) : directories_(std::move(directories)) {
    std::erase_if(directories_, [](const Path& directory) {
        return get_file_type(directory) != FileType::directory;
    });
    if (!directories_.empty()) {
        for (const Path& file : list_files(directories_.back(), {".yaml"})) {
            if (const std::string code = to_utf8(file.stem()); code != base_language)
                languages_.push_back(code);
        }
    }
    set_language(base_language);
}

void Texts::set_language(std::string_view code) {
    if (code == language_) return;
    const auto entry = std::ranges::find_if(
        languages_, [&](const std::string& known) { return equals_ignoring_case(known, code); });
    if (entry == languages_.end()) {
        const std::vector<std::string_view> known(std::from_range, languages_);
        throw Error(describe_unknown_name("language", code, known));
    }
    table_ = load_table(*entry);
    language_ = *entry;
}

std::optional<std::string> Texts::find_best_language(std::string_view preferred_tags) const {
    const auto get_primary_subtag = [](std::string_view tag) {
        return tag.substr(0, tag.find('-'));
    };
    while (!preferred_tags.empty()) {
        const std::string_view tag = preferred_tags.substr(0, preferred_tags.find(':'));
        preferred_tags.remove_prefix(std::min(tag.size() + 1, preferred_tags.size()));
        for (const std::string_view candidate : {tag, get_primary_subtag(tag)}) {
            for (const std::string& code : languages_) {
                if (equals_ignoring_case(code, candidate)) return code;
            }
        }
        for (const std::string& code : languages_) {
            if (equals_ignoring_case(get_primary_subtag(code), get_primary_subtag(tag)))
                return code;
        }
    }
    return {};
}

NameMap<std::string> Texts::load_table(std::string_view code) const {
    NameMap<std::string> table = read_language(code);
    if (code != base_language) table.merge(read_language(base_language));
    return table;
}

std::vector<Path> Texts::get_file_paths() const {
    std::vector<Path> files;
    for (const Path& directory : directories_) {
        for (const std::string& code : languages_) files.push_back(directory / (code + ".yaml"));
    }
    return files;
}

void Texts::reload() {
    for (auto& [key, text] : load_table(language_)) {
        if (std::string& current_text = table_[key]; current_text != text)
            current_text = std::move(text);
    }
}

std::vector<Path> Texts::append_language_fonts(std::vector<Path> fonts) const {
    std::vector<std::string> codes = languages_;
    std::ranges::stable_partition(codes, [&](const auto& code) { return code == language_; });
    for (const std::string& code : codes) {
        for (const Path& directory : directories_) {
            if (const Path file = directory / (code + ".otf"); file_exists(file))
                fonts.push_back(file);
        }
    }
    return fonts;
}

const std::string& Texts::operator()(std::string_view key) const {
    const auto entry = table_.find(key);
    if (entry == table_.end()) throw Error(describe_unknown_name("text", key, get_names(table_)));
    return entry->second;
}

std::string Texts::operator()(std::string_view key,
                              std::initializer_list<Substitution> substitutions) const {
    std::string result;
    for (std::string_view rest = (*this)(key); !rest.empty();) {
        const auto is_next_placeholder = [&](const Substitution& substitution) {
            return rest.starts_with('{') && rest.substr(1).starts_with(substitution.name) &&
                   rest.substr(1 + substitution.name.size()).starts_with('}');
        };
        if (const auto* substitution = std::ranges::find_if(substitutions, is_next_placeholder);
            substitution != substitutions.end()) {
            result += substitution->text;
            rest.remove_prefix(substitution->name.size() + 2);
        } else {
            result += rest.front();
            rest.remove_prefix(1);
        }
    }
    return result;
}

std::string_view Texts::or_plain(std::string_view key_or_text) const {
    const auto entry = table_.find(key_or_text);
    return entry == table_.end() ? key_or_text : entry->second;
}

NameMap<std::string> Texts::read_language(std::string_view code) const {
    NameMap<std::string> table;
    for (const Path& directory : directories_) {
        const Path file = directory / (std::string(code) + ".yaml");
        if (!file_exists(file)) continue;
        const yaml::Node root = yaml::load(file).format(1).keys({"format", "texts"});
        for (const yaml::Node& entry : root["texts"].required().entries()) {
            table[entry.key()] = entry.text();
        }
    }
    return table;
}

bool Texts::has(std::string_view key) const {
    return table_.contains(key);
}

} // namespace wick
