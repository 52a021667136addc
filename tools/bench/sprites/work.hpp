#pragma once

#include <algorithm>
#include <array>
#include <chrono>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <string>
#include <vector>

/// What every engine is given to draw, and how it is timed. `love/main.lua` says the same in Lua.
///
///     PROGRAM gl|cpu KIND COUNT SECONDS DIRECTORY OUT.png
///
/// It prints two medians in milliseconds: of handing a frame to the driver, and of that with
/// showing it. It saves a screenshot of frame 7.
namespace bench {

inline constexpr int width = 1280, height = 720, side = 16, label_every = 50, font_size = 12;
inline constexpr int lines_per_column = 48, line_height = 15, column_width = 320;
inline constexpr std::array<const char*, 4> image_files{"0.png", "1.png", "2.png", "3.png"};
inline constexpr std::array<std::uint8_t, 3> paper{24, 28, 44};

enum class Kind { plain, mixed, tinted, scaled, rotated, text };

struct Sprite {
    float x, y, direction; ///< its corner, and the sign of its velocity
    std::uint8_t r, g, b, a;
    float scale, degrees; ///< about its middle

    float x_at(int frame) const { return x + direction * static_cast<float>(frame % 16); }
};

struct Work {
    explicit Work(char** arguments)
        : gl(arguments[1] == std::string("gl")), directory(arguments[5] + std::string("/")),
          out(arguments[6]), seconds(std::stod(arguments[4])) {
        const std::array<std::string, 6> kinds{"plain",  "mixed",   "tinted",
                                               "scaled", "rotated", "text"};
        kind = static_cast<Kind>(std::ranges::find(kinds, arguments[2]) - kinds.begin());
        std::int64_t seed = 1;
        const auto below = [&](int limit) { return (seed = seed * 16807 % 2147483647) % limit; };
        const auto channel = [&] { return static_cast<std::uint8_t>(128 + below(128)); };
        for (int i = 0; i < std::stoi(arguments[3]); ++i) {
            if (kind == Kind::text) {
                labels.push_back("Line " + std::to_string(i) +
                                 ": the crowd of lanterns walks on, and on");
                continue;
            }
            if (kind == Kind::mixed && i % label_every == 0)
                labels.push_back("No. " + std::to_string(i));
            sprites.push_back({16.0F + below(width - 48), 1.0F * below(height - side),
                               below(2) * 2.0F - 1, channel(), channel(), channel(), channel(),
                               1 + below(9) / 8.0F, 1.0F * below(360)});
        }
    }

    /// Sprites that go pixel for pixel look the same without smoothing, and cost less.
    bool smooth() const { return kind == Kind::scaled || kind == Kind::rotated; }

    /// Where a line of `Kind::text` starts. A full page is written over from its top.
    static std::array<float, 2> line_corner(int line) {
        const int column = line / lines_per_column % (width / column_width);
        return {1.0F * column * column_width, 1.0F * (line % lines_per_column) * line_height};
    }

    void time(const auto& draw, const auto& present, const auto& save) const {
        using Clock = std::chrono::steady_clock;
        constexpr int warm_up_frames = 8, min_frames = 5;
        std::vector<std::chrono::duration<double, std::milli>> drawn, shown;
        for (int frame = 0; frame < warm_up_frames; ++frame) {
            draw(frame);
            if (frame == 7) save();
            present();
        }
        const auto end = Clock::now() + std::chrono::duration<double>(seconds);
        while (shown.size() < min_frames || Clock::now() < end) {
            const auto start = Clock::now();
            draw(static_cast<int>(shown.size()));
            drawn.emplace_back(Clock::now() - start);
            present();
            shown.emplace_back(Clock::now() - start);
        }
        for (auto* times : {&drawn, &shown}) {
            std::ranges::sort(*times);
            std::printf("%f\n", (*times)[times->size() / 2].count());
        }
    }

    bool gl;
    std::string directory, out;
    double seconds;
    Kind kind;
    std::vector<Sprite> sprites;
    std::vector<std::string> labels;
};

} // namespace bench
