#pragma once

#include <Sim/facing.hpp>
#include <Sim/material.hpp>

#include <optional>
#include <string>
#include <vector>

namespace lumikins {

/// An enumerator's index in its table of names.
template <class Enum>
constexpr std::size_t index_of(Enum value) {
    return static_cast<std::size_t>(value);
}

enum class Skill : std::uint8_t { climb, glide, burst, block, build, bash, mine, dig };
inline constexpr std::array<std::string_view, 8> skill_names{"climb", "glide", "burst", "block",
                                                             "build", "bash",  "mine",  "dig"};
inline constexpr std::array all_skills{Skill::climb, Skill::glide, Skill::burst, Skill::block,
                                       Skill::build, Skill::bash,  Skill::mine,  Skill::dig};

/// A count for each skill.
struct Skills {
    std::array<int, all_skills.size()> counts{};

    constexpr int& operator[](Skill skill) { return counts[index_of(skill)]; }
    constexpr int operator[](Skill skill) const { return counts[index_of(skill)]; }
    constexpr int total() const {
        int sum = 0;
        for (const int count : counts) sum += count;
        return sum;
    }
    bool operator==(const Skills&) const = default;
};

inline constexpr std::array<std::string_view, 11> world_names{"forest", "cave", "forge",    "night",
                                                              "desert", "ice",  "jungle",   "sky",
                                                              "autumn", "reef", "clockwork"};

enum class Skin : std::uint8_t { soil, rock, wood, masonry, foliage, metal };
inline constexpr std::array<std::string_view, 6> skin_names{"soil",    "rock",    "wood",
                                                            "masonry", "foliage", "metal"};

enum class Liquid : std::uint8_t { water, lava, acid, tar };
inline constexpr std::array<std::string_view, 4> liquid_names{"water", "lava", "acid", "tar"};

enum class SceneryKind : std::uint8_t { tree, bush, rock, lamp, post, ruin, banner, relic };
inline constexpr std::array<std::string_view, 8> scenery_names{"tree", "bush", "rock",   "lamp",
                                                               "post", "ruin", "banner", "relic"};

enum class Form : std::uint8_t { rect, ellipse, polygon, curve, stroke };
inline constexpr std::array<std::string_view, 5> form_names{"rect", "ellipse", "polygon", "curve",
                                                            "stroke"};

struct Point {
    int x = 0, y = 0;
    bool operator==(const Point&) const = default;
};

/// A rectangle by its top left corner and size, or an ellipse by its centre and radii.
struct Box {
    int x = 0, y = 0, w = 0, h = 0;
    bool operator==(const Box&) const = default;
};

/// A vertex of a polygon, curve or stroke. Only a stroke uses `radius`.
struct ControlPoint {
    int x = 0, y = 0, radius = 0;
    bool operator==(const ControlPoint&) const = default;
};

struct Shape {
    Form form = Form::rect;
    Box box{};                          // of a rect or an ellipse
    std::vector<ControlPoint> points{}; // of the other forms
    Material material = Material::earth;
    Skin skin = Skin::soil;
    bool behind = false; // part of the background wall, which does not collide
    bool operator==(const Shape&) const = default;
};

struct Hatch {
    int x = 0, y = 0;
    Facing facing = Facing::right;
    bool operator==(const Hatch&) const = default;
};

struct Pool {
    Box rect{};
    Liquid liquid = Liquid::water;
    bool operator==(const Pool&) const = default;
};

struct Scenery {
    SceneryKind kind = SceneryKind::tree;
    int x = 0, y = 0;
    bool flip = false;
    bool operator==(const Scenery&) const = default;
};

/// A skill assignment, which applies to the first Lumikin that meets all its conditions.
struct Step {
    Skill skill = Skill::climb;
    std::optional<int> lumikin{}, tick{}, x{}, y{};
    std::optional<Facing> facing{};
    bool operator==(const Step&) const = default;
};

/// An additional solution, named after its distinction, such as `most_saved`.
struct Record {
    std::string name;
    std::vector<Step> steps;
    bool operator==(const Record&) const = default;
};

/// The contents of a level file.
struct Level {
    std::string id{}, name{}, guide{}, hint{};
    int world = 0; // an index into `world_names`
    int width = 480;
    int lumikins = 1, save = 1;
    int interval = 45;
    bool roughen = true;
    int seed = 0;
    Skills skills{};
    std::vector<Hatch> hatches{};
    std::vector<Point> exits{};
    std::vector<Shape> terrain{};
    std::vector<Pool> pools{};
    std::vector<Point> traps{};
    std::vector<Scenery> scenery{};
    std::vector<Step> solution{};
    std::vector<Record> records{};
    bool operator==(const Level&) const = default;
};

} // namespace lumikins
