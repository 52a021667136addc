#pragma once

#include <Sim/world.hpp>

#include <wick/core/function_ref.hpp>

namespace lumikins {

/// The level mirrored horizontally, including its solution.
Level mirrored(Level level);

/// A test fixture: a small level for one situation. Tests are written facing right; if the scenario
/// faces left, all inputs and outputs are mirrored.
class Scenario {
public:
    static constexpr int width = 480, floor = 200;

    /// It has an earth floor from row 200 down, and 20 of every skill.
    explicit Scenario(Facing facing);

    void add_rect(Box box, Material material = Material::earth);
    /// Adds a Lumikin, walking or falling, and returns its number.
    int add_lumikin(int x, int y = floor, Facing facing = Facing::right);

    /// Modify it, and add Lumikins, only before the first order or tick.
    Level level;

    World& world();
    void assign_skill(int number, Skill skill);
    void run(int ticks);
    /// Fails the test after one minute of game time.
    void run_until(wick::FunctionRef<bool()> done);
    /// Runs until the Lumikin has left that state, or the world.
    void run_while(int number, State state);

    bool is_active(int number) { return world().find_lumikin(number) != nullptr; }
    Lumi operator[](int number);
    Material get_material(int x, int y);
    /// The number of pixels of `material` in `box`.
    int count_pixels(Material material, Box box = {0, 0, width, Terrain::height});
    /// The number of events of `kind` in all ticks so far.
    int count_events(EventKind kind) const { return events_[index_of(kind)]; }

private:
    Lumi mirror_if_flipped(Lumi lumi) const;

    bool flipped_;
    std::vector<Lumi> initial_lumikins_;
    std::optional<World> world_;
    std::array<int, event_names.size()> events_{};
};

} // namespace lumikins

/// Declares `scenario`, and runs the rest of the test once for each facing.
#define SCENARIO_FOR_BOTH_FACINGS                                                                  \
    const Facing heading = GENERATE(Facing::right, Facing::left);                                  \
    INFO("heading " << facing_names[index_of(heading)]);                                           \
    Scenario scenario(heading)
