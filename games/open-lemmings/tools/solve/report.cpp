#include "report.hpp"

#include <wick/io/json.hpp>

#include <fmt/core.h>

#include <bit>

namespace lumikins {
namespace {

constexpr int cell_width = 4, cell_height = 8;

/// The character of the cell's greatest `Material`, so that thin stairs and steel are visible.
char get_cell_character(const Terrain& terrain, int left, int top) {
    Material greatest = Material::air;
    for (int y = top; y < top + cell_height; ++y) {
        for (int x = left; x < left + cell_width; ++x)
            greatest = std::max(greatest, terrain.at(x, y));
    }
    return " #X<>="[index_of(greatest)];
}

std::vector<std::string> render_ascii(const World& world) {
    const Level& level = world.level();
    std::vector<std::string> lines(Terrain::height / cell_height);
    for (int top = 0; top < Terrain::height; top += cell_height) {
        for (int left = 0; left < level.width; left += cell_width) {
            const char character = get_cell_character(world.terrain(), left, top);
            const bool has_pool = world.trigger_masks().pools.rows(left, top, cell_height) != 0;
            lines[top / cell_height] += character == ' ' && has_pool ? '~' : character;
        }
    }
    const auto draw_object = [&](const auto& object, char character) {
        lines[std::max(object.y - 1, 0) / cell_height][object.x / cell_width] = character;
    };
    for (const Hatch& hatch : level.hatches) draw_object(hatch, 'H');
    for (const Point exit : level.exits) draw_object(exit, 'E');
    for (const Point trap : level.traps) draw_object(trap, 'T');
    for (const Lumi& lumi : world.lumikins()) draw_object(lumi, lumi.is_working() ? '@' : 'o');
    return lines;
}

} // namespace

std::string format_state_text(const World& world) {
    std::string text = fmt::format("tick {}: {} saved, {} lost, {} left", world.tick(),
                                   world.saved(), world.lost(), world.remaining());
    for (const std::string& line : render_ascii(world)) text += fmt::format("\n|{}|", line);
    for (const Lumi& lumi : world.lumikins()) {
        text += fmt::format("\n{:5}: x {}, y {}, {}, {}", lumi.number, lumi.x, lumi.y,
                            facing_names[index_of(lumi.facing)], state_names[index_of(lumi.state)]);
    }
    return text;
}

std::string format_state_json(const World& world) {
    int solid = 0, steel = 0;
    for (int x = 0; x < world.terrain().width(); ++x) {
        for (int top = 0; top < Terrain::height; top += BitGrid::band) {
            solid += std::popcount(world.terrain().solid_rows(x, top, BitGrid::band));
            steel += std::popcount(world.terrain().steel_rows(x, top, BitGrid::band));
        }
    }
    std::vector<wick::Json> lumikins;
    for (const Lumi& lumi : world.lumikins()) {
        lumikins.push_back(wick::Json::object({{"n", lumi.number},
                                               {"x", lumi.x},
                                               {"y", lumi.y},
                                               {"facing", facing_names[index_of(lumi.facing)]},
                                               {"state", state_names[index_of(lumi.state)]}}));
    }
    return wick::Json::object({{"tick", world.tick()},
                               {"solid", solid},
                               {"steel", steel},
                               {"lumikins", wick::Json::list(lumikins)}})
        .text();
}

std::string format_result_text(const World& world, const RunOutcome& outcome,
                               int missed_step_count) {
    constexpr std::array result_labels{"won", "NOT WON", "UNDECIDED"};
    return fmt::format("{}: {}, saved {} (needed {}), lost {}, left {}, ticks {}, skills used {}, "
                       "steps missed {}{}",
                       world.level().id, result_labels[index_of(outcome.result)], world.saved(),
                       world.level().save, world.lost(), world.remaining(), world.tick(),
                       world.skills_used(), missed_step_count,
                       outcome.has_ended
                           ? ""
                           : "; stopped by --ticks or --work, so the final counts are undecided");
}

std::string format_result_json(const World& world, const RunOutcome& outcome,
                               int missed_step_count) {
    return wick::Json::object({{"id", world.level().id},
                               {"won", world.won()},
                               {"saved", world.saved()},
                               {"lost", world.lost()},
                               {"left", world.remaining()},
                               {"needed", world.level().save},
                               {"ticks", world.tick()},
                               {"skills_used", world.skills_used()},
                               {"steps_missed", missed_step_count},
                               {"hash", fmt::format("{:016x}", world.hash())},
                               {"result", run_result_names[index_of(outcome.result)]},
                               {"ended", outcome.has_ended}})
        .text();
}

} // namespace lumikins
