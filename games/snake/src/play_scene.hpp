#pragma once

#include "look.hpp"

#include <wick/wick.hpp>

namespace snake {

class PlayScene : public Scene {
public:
    PlayScene(App& app, BestScore& best)
        : app_(app), best_(best), game_(board_cells, app.random.next()) {}

    void update() override;
    void draw(Canvas& canvas) const override;
    void resume() override { moving_ = false; }
    void checksum(Hash& hash) const override { hash.add(game_.body().front(), game_.score()); }

    const Game& game() const { return game_; }

private:
    void steer();
    void celebrate(Game::Outcome outcome);
    void draw_number(Canvas& canvas, float x, const char* name, int number, Color color) const;

    App& app_;
    BestScore& best_;
    Game game_;
    Sparks sparks_;
    bool moving_ = false, record_ = false, won_ = false;
    int updates_over_ = 0;
};

} // namespace snake
