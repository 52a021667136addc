#pragma once

#include <wick/core/geometry.hpp>
#include <wick/core/random.hpp>

#include <deque>

namespace snake {

using wick::Int2;

/// The rules. They know nothing of screens, keys or clocks.
class Game {
public:
    enum class Outcome { nothing, ate, bitten, won };
    static constexpr int first_length = 3;

    Game(Int2 size, std::uint64_t seed);

    /// Asks for a turn. Each step takes one, so that quick presses neither get lost nor reverse.
    void turn(Int2 way);
    /// A sixtieth of a second, in which a step may fall.
    Outcome update();
    /// Moves by one cell.
    Outcome step();

    Int2 size() const { return size_; }
    const std::deque<Int2>& body() const { return body_; } ///< head first
    Int2 heading() const { return turns_.empty() ? way_ : turns_.front(); }
    Int2 fruit() const { return fruit_; }
    int score() const { return static_cast<int>(body_.size()) - first_length; }
    bool over() const { return over_; }
    float steps_per_second() const { return std::min(10 + score() / 8.0F, 20.0F); }

    /// How far it is to the next step, from 0 to 1, and where the tail was before the last.
    float progress() const { return over_ ? 1 : waited_ / 60; }
    Int2 last_tail() const { return last_tail_; }

private:
    void place_fruit();

    Int2 size_, way_{1, 0}, fruit_{0, 0}, last_tail_{0, 0};
    std::deque<Int2> body_, turns_;
    wick::Random random_;
    float waited_ = 0;
    bool over_ = false;
};

} // namespace snake
