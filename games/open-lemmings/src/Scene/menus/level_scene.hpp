#pragma once

#include <Scene/navigation.hpp>
#include <Scene/style.hpp>

namespace lumikins {

/// The level menu: pages of cards, each with a thumbnail and medals.
class LevelScene : public wick::Scene {
public:
    struct Arguments {
        /// A directory of the player's own levels, of which "." is the root. None: the campaign.
        std::optional<wick::Path> directory{};
        LevelMode mode = LevelMode::play;
        /// The level to focus, in the campaign or in the directory.
        std::optional<int> focus_number{};
        wick::Path focus_file{};
    };
    static constexpr std::array params{"level", "folder", "edit"};
    static Arguments read_arguments(GameContext& game, const wick::yaml::Node& node);

    LevelScene(GameContext& game, const Arguments& arguments);

    void update() override;
    void draw(Canvas& canvas) const override;
    void checksum(wick::Hash& hash) const override { hash.add(page_, menu_.get_focus()); }

private:
    struct Card {
        std::string name, caption{}, description{};
        std::function<void()> press{}; ///< empty if it is disabled
        std::optional<Level> level{};
        std::optional<Score> score{};
        std::string_view icon{};
        int number = 0;
        Medals medals{};
        std::optional<wick::Job<MedalTargets>> medal_job{}; ///< until `medals` is set
        mutable wick::Image thumbnail{};
    };

    int list_campaign(std::optional<int> focus_number);
    int list_directory(const wick::Path& focus_file);
    int page_count() const;
    void show_page(int page);
    Card make_card(int index);
    Card make_level_card(const ChosenLevel& chosen, bool is_unlocked);
    void open_directory(const std::optional<wick::Path>& directory);
    const wick::Image& get_thumbnail(Canvas& canvas, const Card& card) const;
    void draw_card(Canvas& canvas, int index, Rect box, const ui::State& state) const;
    void draw_backdrop(Canvas& canvas) const;

    GameContext& game_;
    std::optional<wick::Path> directory_;
    LevelMode mode_;
    std::vector<wick::Path> entries_; // an empty path for "New level", directories, then files
    int entry_count_ = 0, first_file_index_ = 0;
    std::string title_, medal_count_text_;
    ui::Menu menu_;
    std::vector<Card> cards_; // only this page's, so that only its level files are read
    int page_ = 0, page_age_ = 0, focused_card_ = 0;
    mutable Art thumbnail_art_; // the retro style, since a page loads the art of many worlds
    mutable wick::Image blurred_backdrop_;
};

} // namespace lumikins
