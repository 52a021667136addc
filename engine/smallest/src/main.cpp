#include <wick/wick.hpp>

struct Firefly : wick::Scene {
    wick::App& app;
    wick::Vec2 at{240, 135};

    explicit Firefly(wick::App& running) : app(running) {}

    void update() override {
        at.x += 3 * app.input.axis("left", "right");
        at.y += 3 * app.input.axis("up", "down");
    }
    void draw(wick::Canvas& canvas) const override {
        canvas.glow(at, 50, wick::rgb(0xffb040));
        canvas.circle(at, 6, wick::white);
    }
};

void wick::set_up(App& app) {
    app.scenes.add<Firefly>("Firefly", app);
}
