#pragma once

#include <wick/io/yaml.hpp>
#include <wick/platform/files.hpp>

namespace lumikins {

/// The contents of `draft.json`: the autosaved level of each editor that has unsaved changes.
struct DraftFile {
    struct Entry {
        std::string level; ///< serialized as YAML
        wick::Path file;   ///< empty if the level was never saved
        /// The number of the lock file that the entry's editor holds while it runs; 0 for none.
        int lock_number = 0;

        bool operator==(const Entry&) const = default;
    };

    static constexpr const char* name = "draft.json";

    std::vector<Entry> entries; ///< oldest first

    static DraftFile read(const wick::yaml::Node& root);
    wick::Json write() const;
};

} // namespace lumikins
