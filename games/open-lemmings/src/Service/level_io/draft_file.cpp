#include <Service/level_io/draft_file.hpp>

#include <Service/level_io/level_file.hpp>

#include <climits>

namespace lumikins {
namespace {

constexpr int draft_format = 3;

DraftFile::Entry read_entry(const wick::yaml::Node& node) {
    DraftFile::Entry entry{node["level"].text(), node["file"].text(""),
                           node["lock"].integer({0, INT_MAX}, 0)};
    parse_level(entry.level, "autosaved level"); // throws if the entry is corrupt
    return entry;
}

} // namespace

DraftFile DraftFile::read(const wick::yaml::Node& root) {
    // Format 1 has a single entry, at the top level. Format 2 has no `lock`.
    if (root.format(draft_format)["format"].integer({1, draft_format}, 1) == 1)
        return {{read_entry(root.keys({"format", "file", "level"}))}};
    DraftFile file;
    for (const wick::yaml::Node& node :
         root.keys({"format", "drafts"})["drafts"].required().items())
        file.entries.push_back(read_entry(node.keys({"file", "level", "lock"})));
    return file;
}

wick::Json DraftFile::write() const {
    using wick::Json;
    std::vector<Json> drafts;
    drafts.reserve(entries.size());
    for (const Entry& entry : entries) {
        drafts.push_back(Json::object({{"file", wick::to_utf8(entry.file)},
                                       {"level", entry.level},
                                       {"lock", entry.lock_number}}));
    }
    return Json::object({{"format", draft_format}, {"drafts", Json::list(drafts)}});
}

} // namespace lumikins
