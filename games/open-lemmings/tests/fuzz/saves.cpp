// Property: every accepted save file round-trips unchanged.
#include <Service/level_io/draft_file.hpp>
#include <Service/progress_file.hpp>

#include <wick/app/options.hpp>
#include <wick/testing/fuzz.hpp>

namespace wick::testing {
namespace {

template <class Save>
void read_as(const yaml::Node& root) {
    const std::string text = Save::read(root).write().text();
    must(reread([&] { return Save::read(yaml::parse(text, "again")); }).write().text() == text,
         "it reads back the same");
}

} // namespace

void fuzz(const Path& file) {
    const yaml::Node root = yaml::load(file);
    if (root["level"] || root["drafts"]) return read_as<lumikins::DraftFile>(root);
    if (root["levels"] || root["explained"]) return read_as<lumikins::ProgressFile>(root);
    read_as<Options>(root);
}

} // namespace wick::testing
