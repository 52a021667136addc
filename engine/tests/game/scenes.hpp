#pragma once

#include <wick/wick.hpp>

#include <array>

namespace test_support {

using namespace wick;

/// Three buttons that log their presses, and a dot that jumps to random positions.
class MenuScene : public Scene {
public:
    static constexpr std::array params{"colour"};

    MenuScene(App& app, const yaml::Node& node);
    void update() override;
    void draw(Canvas& canvas) const override;
    void resume() override { ++resumed; }
    void checksum(Hash& hash) const override { hash.add(presses, static_cast<int>(dot.now().x)); }

    std::string presses;
    int updates = 0, resumed = 0;
    Smooth<Vec2> dot;

private:
    App& app_;
    ui::Menu menu_;
    Color color_;
};

/// Draws with a function that a test sets.
class BlankScene : public Scene {
public:
    void draw(Canvas& canvas) const override {
        if (drawing) drawing(canvas);
    }

    std::function<void(Canvas&)> drawing;
};

/// Draws a sample of each canvas primitive.
class SamplerScene : public Scene {
public:
    static constexpr std::array params{"pixel_art"};

    SamplerScene(App& app, const yaml::Node& node);
    void draw(Canvas& canvas) const override;

private:
    void draw_sprites(Canvas& canvas) const;
    void draw_blends(Canvas& canvas) const;

    bool pixel_art_;
    Image nearest_, linear_, large_, target_;
};

} // namespace test_support
