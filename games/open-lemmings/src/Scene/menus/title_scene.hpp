#pragma once

#include <Scene/game_context.hpp>
#include <Scene/style.hpp>
#include <View/demo_runner.hpp>

namespace lumikins {

class TitleScene : public wick::Scene {
public:
    explicit TitleScene(GameContext& game);

    void update() override;
    void draw(Canvas& canvas) const override;
    void checksum(wick::Hash& hash) const override {
        hash.add(menu_.get_focus(), demo_.world().hash());
    }

private:
    GameContext& game_;
    DemoRunner demo_;
    ui::Menu menu_;
    int age_ = 0;
};

} // namespace lumikins
