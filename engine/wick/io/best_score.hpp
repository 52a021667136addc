#pragma once

#include <wick/io/saves.hpp>

namespace wick {

/// The high score, persisted in the player's data.
class BestScore {
public:
    explicit BestScore(Saves& saves, std::string file = "best.json");
    BestScore(BestScore&&) noexcept;
    ~BestScore();

    int value() const;
    /// Stores `score` if it is higher, and returns whether it was.
    bool offer(int score);

private:
    struct File {
        int score = 0;

        static File read(const yaml::Node& root);
        Json write() const;
    };

    Saved<File> saved_;
};

} // namespace wick
