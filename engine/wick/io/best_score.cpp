#include <wick/io/best_score.hpp>

#include <climits>

namespace wick {

BestScore::BestScore(Saves& saves, std::string file) : saved_(saves, std::move(file)) {}
BestScore::BestScore(BestScore&&) noexcept = default;
BestScore::~BestScore() = default;

int BestScore::value() const {
    return saved_->score;
}

bool BestScore::offer(int score) {
    if (score <= value()) return false;
    saved_.change([score](File& file) { file.score = std::max(file.score, score); });
    return true;
}

BestScore::File BestScore::File::read(const yaml::Node& root) {
    return {root.format(1).keys({"format", "score"})["score"].integer({0, INT_MAX})};
}

Json BestScore::File::write() const {
    return Json::object({{"format", 1}, {"score", score}});
}

} // namespace wick
