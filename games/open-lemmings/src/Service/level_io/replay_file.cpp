#include <Service/level_io/replay_file.hpp>

#include <Service/level_io/level_file.hpp>
#include <Service/level_io/steps.hpp>
#include <Sim/rules.hpp>

#include <fmt/core.h>

#include <climits>

namespace lumikins {

namespace {

/// Comes before the check of the keys, of which a later release may write more.
void check_rules_version(const wick::yaml::Node& node) {
    const int version = node.integer({1, INT_MAX});
    if (version <= rules::version) return;
    try {
        node.fail(fmt::format("made under version {} of the rules; this release plays {}", version,
                              rules::version));
    } catch (const wick::Error& error) {
        throw wick::yaml::NewerFormat(error.what());
    }
}

} // namespace

Replay read_replay(const wick::yaml::Node& file) {
    if (file.format(replay_format)["rules"]) check_rules_version(file["rules"]);
    file.keys({"format", "level", "rules", "saved", "skills", "seal", "steps"})["rules"].required();
    return {
        file["level"].text(),
        read_steps(file["steps"].required()),
        {file["saved"].integer({0, limits::lumikins}, 0), file["skills"].integer({0, INT_MAX}, 0)},
        file["seal"].text("")};
}

Replay parse_replay(const std::string& text, const std::string& source) {
    return read_replay(wick::yaml::parse(text, source));
}

std::string format_replay(const Replay& replay) {
    const std::string score_lines =
        replay.score == Score{} && replay.seal.empty()
            ? ""
            : fmt::format("saved: {}\nskills: {}\nseal: {}\n", replay.score.saved,
                          replay.score.skills, format_yaml_scalar(replay.seal));
    return fmt::format("format: {}\nlevel: {}\nrules: {}\n{}{}", replay_format,
                       format_yaml_scalar(replay.level), rules::version, score_lines,
                       serialize_steps("steps", replay.steps));
}

} // namespace lumikins
