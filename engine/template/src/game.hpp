#pragma once

#include <wick/core/geometry.hpp>
#include <wick/core/random.hpp>

#include <cmath>
#include <vector>

namespace game {

/// The rules: move a bowl to catch stars. They know nothing of screens, keys or clocks.
struct Game {
    static constexpr float width = 480, rim = 228, ground = 256, reach = 28;

    wick::Random random;
    float bowl = width / 2;
    std::vector<wick::Vec2> stars{};
    int score = 0, lives = 3, wait = 0;

    float fall() const { return 1 + score / 25.0F; }

    /// A sixtieth of a second.
    void update(float move) {
        bowl = std::clamp(bowl + move, reach, width - reach);
        if (--wait < 0) {
            stars.emplace_back(random.real(40, width - 40), -10);
            wait = std::max(80 - score, 35);
        }
        for (wick::Vec2& star : stars) star.y += fall();
        score += std::erase_if(stars, [&](wick::Vec2 star) {
            return star.y > rim && std::abs(star.x - bowl) < reach;
        });
        lives -= std::erase_if(stars, [](wick::Vec2 star) { return star.y > ground; });
    }
};

} // namespace game
