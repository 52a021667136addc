#include <Service/progress_file.hpp>

#include <Service/level_io/level_file.hpp>

#include <climits>

namespace lumikins {
namespace {

constexpr int progress_format = 2;

/// The id and content key of each campaign level, as released with format 1. That release stored
/// no other level's score under these ids. Do not update this table when the campaign changes.
constexpr std::array<std::pair<std::string_view, std::string_view>, 24> format_1_campaign{{
    {"first-light", "a0cddb214b5614f9"},
    {"the-fallen-giant", "e036bdb1c015274d"},
    {"the-old-mill", "216dc284d9111df9"},
    {"still-water", "f498a3906112900c"},
    {"down-like-thistles", "fa41d29dd46ef49e"},
    {"the-sealed-tomb", "939401a241a59459"},
    {"behind-the-fall", "fc4eb810696fdaab"},
    {"a-short-fuse", "5e1253ec88ce7dee"},
    {"the-geode", "35d695de9233886c"},
    {"the-back-door", "5f9297d7f52daaa1"},
    {"nobody-left-behind", "9636bddb69ed8e63"},
    {"the-wreck", "bd77ae2365452aa9"},
    {"barn-and-bough", "570c6fc7a69478fb"},
    {"the-high-road", "e3fd1db4e9395449"},
    {"duet", "ecf2989d062f59b7"},
    {"thin-ice", "7a5a4fcd8cd9a04f"},
    {"safety-in-numbers", "ef28da8e86283687"},
    {"up-to-the-bell", "4448114b02d9edf0"},
    {"the-idols-brow", "7257885f6feae56e"},
    {"a-spark-in-the-dark", "76db719eb6df5b3b"},
    {"the-winding-shell", "7a48fd4cca81aee8"},
    {"halfway-each", "fa053405412b73aa"},
    {"the-stone-curtain", "da2e8b76025f134c"},
    {"the-last-hour", "505c9104aa08489e"},
}};

Score read_score(const wick::yaml::Node& node) {
    return {node["saved"].integer({0, limits::lumikins}), node["skills"].integer({0, INT_MAX})};
}

std::set<std::string> read_string_set(const wick::yaml::Node& list) {
    std::set<std::string> strings;
    for (const wick::yaml::Node& item : list.items()) strings.insert(item.text());
    return strings;
}

/// A key becomes part of a file name, so it must hold nothing but its digits.
ContentKey read_content_key(const wick::yaml::Node& entry) {
    const std::string& hex = entry.key();
    if (hex.size() != 16 || hex.find_first_not_of("0123456789abcdef") != std::string::npos)
        entry.fail("the content key '" + hex + "' is not 16 lowercase hexadecimal digits");
    return {hex};
}

std::vector<wick::Json::Member> write_score(Score score) {
    return {{"saved", score.saved}, {"skills", score.skills}};
}

} // namespace

ProgressFile::Entry& ProgressFile::merge_score(const ContentKey& key, Score score) {
    Entry& entry = entries.try_emplace(key, Entry{score}).first->second;
    entry.score = entry.score.merge_best(score);
    return entry;
}

ProgressFile ProgressFile::read(const wick::yaml::Node& root) {
    const bool is_format_1 = root.format(progress_format)["format"].integer({1, INT_MAX}, 1) == 1;
    if (is_format_1)
        root.keys({"format", "levels", "explained"});
    else
        root.keys({"format", "levels", "format_1_levels", "explained"});

    ProgressFile file;
    file.explained = read_string_set(root["explained"]);
    for (const wick::yaml::Node& node : root[is_format_1 ? "levels" : "format_1_levels"].entries())
        file.format_1_scores[node.key()] = read_score(node.keys({"saved", "skills"}));
    if (is_format_1) {
        for (const auto& [id, key] : format_1_campaign) {
            const auto found = file.format_1_scores.find(id);
            if (found != file.format_1_scores.end())
                file.merge_score({std::string(key)}, found->second).format_1_ids.emplace(id);
        }
        return file;
    }
    for (const wick::yaml::Node& node : root["levels"].entries()) {
        node.keys({"saved", "skills", "format_1_ids"});
        file.entries[read_content_key(node)] = {read_score(node),
                                                read_string_set(node["format_1_ids"])};
    }
    return file;
}

wick::Json ProgressFile::write() const {
    using wick::Json;
    std::vector<Json::Member> levels, format_1_levels;
    for (const auto& [key, entry] : entries) {
        std::vector<Json::Member> members = write_score(entry.score);
        if (!entry.format_1_ids.empty())
            members.emplace_back("format_1_ids", Json::list({std::from_range, entry.format_1_ids}));
        levels.emplace_back(key.hex, Json::object(members));
    }
    for (const auto& [id, score] : format_1_scores)
        format_1_levels.emplace_back(id, Json::object(write_score(score)));

    std::vector<Json::Member> root{{"format", progress_format}, {"levels", Json::object(levels)}};
    if (!format_1_levels.empty())
        root.emplace_back("format_1_levels", Json::object(format_1_levels));
    root.emplace_back("explained", Json::list({std::from_range, explained}));
    return Json::object(root);
}

} // namespace lumikins
