#include <Service/level_io/steps.hpp>

#include <Service/level_io/level_file.hpp>
#include <Sim/rules.hpp>

namespace lumikins {
namespace {

struct Condition {
    std::string_view key;
    std::optional<int> Step::* member;
    wick::yaml::Range<int> range;
};

constexpr std::array<Condition, 4> conditions{{{"lumikin", &Step::lumikin, {1, limits::lumikins}},
                                               {"tick", &Step::tick, {0, limits::tick}},
                                               {"x", &Step::x, {0, limits::max_width - 1}},
                                               {"y", &Step::y, {0, rules::level_height - 1}}}};

} // namespace

std::vector<Step> read_steps(const wick::yaml::Node& list) {
    std::vector<Step> steps;
    for (const wick::yaml::Node& item : list.items({0, limits::steps})) {
        item.keys({"skill", "lumikin", "tick", "x", "y", "facing"});
        Step& step = steps.emplace_back(Step{item["skill"].choice<Skill>(skill_names)});
        for (const auto& [key, member, range] : conditions) {
            if (const wick::yaml::Node value = item[key]) step.*member = value.integer(range);
        }
        if (item["facing"]) step.facing = item["facing"].choice<Facing>(facing_names);
    }
    return steps;
}

OutputNode encode_steps(std::span<const Step> steps) {
    OutputNode list = OutputNode::make_list();
    for (const Step& step : steps) {
        OutputNode map = OutputNode::make_map();
        map.add("skill", skill_names[index_of(step.skill)]);
        for (const Condition& condition : conditions) {
            if (const auto value = step.*condition.member) map.add(condition.key, *value);
        }
        if (step.facing) map.add("facing", facing_names[index_of(*step.facing)]);
        list.append(std::move(map));
    }
    return list;
}

std::string serialize_steps(const std::string& key, std::span<const Step> steps) {
    return OutputNode::make_map().add(key, encode_steps(steps)).to_yaml();
}

wick::Json steps_to_json(std::span<const Step> steps) {
    return encode_steps(steps).to_json();
}

} // namespace lumikins
