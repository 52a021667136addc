#pragma once

#include <Service/level_io/content_key.hpp>
#include <Service/level_io/score.hpp>

#include <wick/core/names.hpp>
#include <wick/io/yaml.hpp>

#include <map>
#include <set>

namespace lumikins {

/// The contents of `progress.json`. It reads formats 1 and 2, and writes format 2.
struct ProgressFile {
    struct Entry {
        Score score;
        /// The ids in `format_1_scores` that were won on this content.
        std::set<std::string> format_1_ids{};
    };

    std::map<ContentKey, Entry> entries;
    /// Format 1 stored scores by level id, which does not identify the content. They are kept
    /// unchanged, and count only once they have been merged into an entry.
    wick::NameMap<Score> format_1_scores;
    /// The text keys of the tips that have been shown.
    std::set<std::string> explained;

    Entry& merge_score(const ContentKey& key, Score score);

    static ProgressFile read(const wick::yaml::Node& root);
    wick::Json write() const;
};

} // namespace lumikins
