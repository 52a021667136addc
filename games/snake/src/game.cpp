#include "game.hpp"

#include <vector>

namespace snake {

Game::Game(Int2 size, std::uint64_t seed) : size_(size), random_(seed) {
    for (int i = 0; i < first_length; ++i) body_.push_back(size / 2 - way_ * i);
    last_tail_ = body_.back() - way_;
    place_fruit();
}

void Game::turn(Int2 way) {
    const Int2 before = turns_.empty() ? way_ : turns_.back();
    if (way != before && way != -before && turns_.size() < 2) turns_.push_back(way);
}

Game::Outcome Game::update() {
    waited_ += steps_per_second();
    if (waited_ < 60) return Outcome::nothing;
    waited_ -= 60;
    return step();
}

Game::Outcome Game::step() {
    if (over_) return Outcome::nothing;
    way_ = heading();
    if (!turns_.empty()) turns_.pop_front();
    const Int2 head = (body_.front() + way_ + size_) % size_;

    // The tail moves on as the head does, so its cell is free.
    over_ = std::ranges::contains(body_.begin(), body_.end() - 1, head);
    if (over_) return Outcome::bitten;
    body_.push_front(head);
    last_tail_ = body_.back();
    if (head != fruit_) {
        body_.pop_back();
        return Outcome::nothing;
    }
    over_ = std::ssize(body_) == size_.x * size_.y;
    if (over_) return Outcome::won;
    place_fruit();
    return Outcome::ate;
}

void Game::place_fruit() {
    std::vector<bool> taken(size_.x * size_.y);
    for (const Int2 cell : body_) taken[cell.y * size_.x + cell.x] = true;
    std::vector<Int2> free;
    for (int i = 0; i < std::ssize(taken); ++i) {
        if (!taken[i]) free.emplace_back(i % size_.x, i / size_.x);
    }
    fruit_ = free[random_.below(static_cast<int>(free.size()))];
}

} // namespace snake
