#include <Service/level_io/content_key.hpp>

#include <Sim/differences.hpp>
#include <Sim/level_builder.hpp>

#include <wick/core/hash.hpp>

#include <set>

namespace lumikins {
namespace {

/// Adds the index and the material at which each run of equal pixels starts.
void hash_terrain(wick::Hash& hash, const std::vector<Material>& pixels) {
    const auto add_run = [&](int start) {
        hash.add(start, material_names.at(index_of(pixels[start])));
    };
    add_run(0);
    for_each_difference(pixels.data(), pixels.data() + 1, static_cast<int>(pixels.size()) - 1,
                        [&](int index) { add_run(index + 1); });
}

} // namespace

ContentKey compute_content_key(const Level& level) {
    // Stops compiling when `Level` gains a member. If the rules read that member, hash it under its
    // own name and only when it is not the default, so that existing levels keep their keys.
    [[maybe_unused]] const auto& [id, name, guide, hint, world, width, lumikin_count, save,
                                  interval, roughen, seed, skills, hatches, exits, terrain, pools,
                                  traps, scenery, solution, records] = level;
    wick::Hash hash;
    hash.add(width, lumikin_count, save, interval);
    hash_terrain(hash, paint_materials(level));
    for (const Skill skill : all_skills) {
        if (skills[skill] != 0) hash.add(skill_names[index_of(skill)], skills[skill]);
    }
    // The rules depend on the order of hatches and traps, but not on that of exits and pools.
    for (const Hatch& hatch : hatches)
        hash.add("hatch", hatch.x, hatch.y, facing_names[index_of(hatch.facing)]);
    for (const Point& trap : traps) hash.add("trap", trap.x, trap.y);
    std::set<std::array<int, 4>> exit_positions, pool_areas;
    for (const Point& exit : exits) exit_positions.insert({exit.x, exit.y});
    for (const auto& [rect, liquid] : pools) pool_areas.insert({rect.x, rect.y, rect.w, rect.h});
    for (const auto& position : exit_positions) hash.add("exit", position[0], position[1]);
    for (const auto& [x, y, w, h] : pool_areas) hash.add("pool", x, y, w, h);
    return {hash.hex()};
}

} // namespace lumikins
