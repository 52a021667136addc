#pragma once

#include <Sim/solver/search_problem.hpp>

#include <bit>

namespace lumikins::search {

/// A bit set of the locations that a plan reaches, for novelty search. A major feature is a
/// platform or an exit; a minor feature is a cell of a coarse grid.
class NoveltyFeatures {
public:
    /// Which Lumikins reach a major feature.
    enum class Visitor : std::uint8_t {
        any,
        unskilled, // one that neither climbs nor glides
        released,  // every one that a hatch releases from now on
    };

    explicit NoveltyFeatures(const SearchProblem& problem)
        : problem_(&problem),
          major_count_((problem.get_platform_count() + 1) * features_per_platform / 64 * 64 + 64),
          words_((major_count_ + (problem.world.level().width / cell_width + 1) * cell_rows * 2) /
                     64 +
                 1) {}

    void mark_position(const Lumi& lumi) {
        if (!lumi.on_ground()) return;
        const int cell = lumi.x / cell_width * cell_rows + lumi.y / cell_height;
        set_bit(major_count_ + cell * 2 + static_cast<int>(lumi.facing));
        if (const int platform_id = problem_->get_platform_id(lumi.x, lumi.y)) {
            mark_platform(platform_id, lumi.facing, Visitor::any);
            if (!lumi.climbs && !lumi.glides)
                mark_platform(platform_id, lumi.facing, Visitor::unskilled);
        }
    }
    void mark_platform(int platform_id, Facing facing, Visitor visitor) {
        set_bit(platform_id * features_per_platform + static_cast<int>(visitor) * 2 +
                static_cast<int>(facing));
    }
    /// Exits use the otherwise unused platform id 0.
    void mark_exit(Visitor visitor) { mark_platform(0, Facing::left, visitor); }

    int size() const { return static_cast<int>(words_.size()) * 64; }
    bool is_major(int feature) const { return feature < major_count_; }
    std::span<const std::uint64_t> get_major_words() const {
        return {words_.data(), major_count_ / 64UL};
    }

    /// Calls `visit(feature)` for each feature that is set.
    template <class Visit>
    void for_each_feature(const Visit& visit) const {
        for (int i = 0; i < std::ssize(words_); ++i) {
            for (auto bits = words_[i]; bits != 0; bits &= bits - 1) {
                visit(i * 64 + std::countr_zero(bits));
            }
        }
    }

private:
    static constexpr int features_per_platform = 6; // visitors times facings
    static constexpr int cell_width = 32, cell_height = 16;
    static constexpr int cell_rows = Terrain::height / cell_height + 1;

    void set_bit(int feature) { words_[feature / 64] |= std::uint64_t{1} << feature % 64; }

    const SearchProblem* problem_;
    int major_count_;
    std::vector<std::uint64_t> words_;
};

} // namespace lumikins::search
