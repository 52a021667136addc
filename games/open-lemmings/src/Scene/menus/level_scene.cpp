// The level menu's entries and input handling. level_scene_drawing.cpp draws it.
#include <Scene/menus/level_scene.hpp>

#include <Scene/editor/editor_scene.hpp>
#include <Scene/menus/title_scene.hpp>
#include <Service/level_io/level_paths.hpp>
#include <Service/sounds.hpp>

namespace lumikins {
namespace {

constexpr int column_count = 4, cards_per_page = 8;
constexpr Vec2 card_size{112, 92}, first_card_position{7, 37};
constexpr float card_gap = 6;

} // namespace

LevelScene::Arguments LevelScene::read_arguments(GameContext& game, const wick::yaml::Node& node) {
    Arguments arguments{.mode = node["edit"].flag(false) ? LevelMode::edit : LevelMode::play};
    if (node["folder"]) {
        arguments.directory = node["folder"].text();
        arguments.focus_file = node["level"].text("");
    } else if (node["level"]) {
        arguments.focus_number = node["level"].integer({1, game.campaign.get_level_count()});
    }
    return arguments;
}

LevelScene::LevelScene(GameContext& game, const Arguments& arguments)
    : game_(game), mode_(arguments.mode), menu_(game.app.ui),
      thumbnail_art_(game.app.graphics, game.app.path("assets"), false) {
    play_music(game.app.audio, "title");
    if (arguments.directory) directory_ = arguments.directory->lexically_normal();
    const bool is_subdirectory = directory_ && *directory_ != ".";
    title_ = is_subdirectory ? wick::to_utf8(directory_->filename())
                             : game.app.texts(mode_ == LevelMode::edit ? "levels.pick"
                                              : directory_             ? "levels.own"
                                                                       : "levels.title");
    const int index =
        directory_ ? list_directory(arguments.focus_file) : list_campaign(arguments.focus_number);
    show_page(index / cards_per_page);
    menu_.set_focus(focused_card_ = index % cards_per_page);
    menu_.on_back = [this, is_subdirectory] {
        if (is_subdirectory) return open_directory(wick::Path(".") / directory_->parent_path());
        game_.app.scenes.replace<TitleScene>();
    };
}

/// Returns the index of the entry to focus, as does `list_directory`.
int LevelScene::list_campaign(std::optional<int> focus_number) {
    Campaign& campaign = game_.campaign;
    entry_count_ = campaign.get_level_count();
    std::optional<int> first_unwon;
    std::ptrdiff_t medal_count = 0;
    for (int number = 1; number <= entry_count_; ++number) {
        medal_count += std::ranges::count(campaign.get_medals(number), true);
        if (!first_unwon && !campaign.get_score(number)) first_unwon = number;
    }
    medal_count_text_ = fmt::format("{} / {}", medal_count, 3 * entry_count_);
    return focus_number.value_or(first_unwon.value_or(1)) - 1;
}

int LevelScene::list_directory(const wick::Path& focus_file) {
    const wick::Path directory =
        (get_own_levels_directory(game_.app.saves.directory()) / *directory_).lexically_normal();
    entries_.emplace_back();
    try {
        if (wick::get_file_type(directory) == wick::FileType::directory) {
            entries_.append_range(wick::list_directories(directory));
            first_file_index_ = static_cast<int>(entries_.size());
            entries_.append_range(list_level_files(directory));
            if (game_.app.checksum_version == 1) { // its clicks were made on a list in byte order
                std::sort(entries_.begin() + 1, entries_.begin() + first_file_index_);
                std::sort(entries_.begin() + first_file_index_, entries_.end());
            }
        }
    } catch (const wick::Error& error) {
        game_.app.notices.show(error.what());
    }
    entry_count_ = static_cast<int>(entries_.size());
    const auto focused = std::ranges::find(entries_, focus_file);
    return static_cast<int>(focused - entries_.begin()) % entry_count_;
}

int LevelScene::page_count() const {
    return (entry_count_ + cards_per_page - 1) / cards_per_page;
}

void LevelScene::show_page(int page) {
    page_ = (page + page_count()) % page_count();
    page_age_ = focused_card_ = 0;
    menu_.clear();
    cards_.clear();
    for (int i = 0; i < std::min(cards_per_page, entry_count_ - page_ * cards_per_page); ++i) {
        cards_.push_back(make_card(page_ * cards_per_page + i));
        menu_.add({.box = Rect::at(first_card_position + Vec2(i % column_count, i / column_count) *
                                                             (card_size + card_gap),
                                   card_size),
                   .draw = [this, i](Canvas& canvas, Rect box,
                                     const ui::State& state) { draw_card(canvas, i, box, state); },
                   .press = cards_.back().press,
                   .enabled = [this, i] { return cards_[i].press != nullptr; }});
    }
    const auto icon = [this](const char* name) {
        return [this, name]() -> const wick::Image& { return select_art(game_).get_icon(name); };
    };
    for (const int direction : {-1, 1}) {
        const auto turn_page = [this, direction] {
            show_page(page_ + direction);
            menu_.set_focus(static_cast<int>(cards_.size()) + (direction < 0 ? 0 : 1));
        };
        menu_
            .icon_button(Rect::around({240 + direction * 211, bar.centre().y}, {44, 27}),
                         icon(direction < 0 ? "back" : "next"), turn_page)
            .enabled = [this] { return page_count() > 1; };
    }
    menu_.icon_button({7, 5, 32, 26}, icon(directory_ && *directory_ != "." ? "back" : "home"),
                      [this] { menu_.on_back(); });
    if (mode_ == LevelMode::edit) {
        menu_.button({383, 5, 90, 26}, directory_ ? "levels.campaign" : "levels.own", [this] {
            open_directory(directory_ ? std::nullopt : std::optional<wick::Path>("."));
        });
    } else if (directory_) {
        menu_.icon_button({441, 5, 32, 26}, icon("edit"), [this] {
            mode_ = LevelMode::edit;
            open_directory(directory_);
        });
    }
}

LevelScene::Card LevelScene::make_card(int index) {
    wick::App& app = game_.app;
    if (!directory_) {
        Campaign& campaign = game_.campaign;
        const int number = index + 1;
        Card card = make_level_card(campaign.get_level(number),
                                    mode_ == LevelMode::edit || campaign.is_unlocked(number));
        card.medals = campaign.get_medals(number);
        return card;
    }
    const wick::Path& path = entries_[index];
    if (path.empty()) {
        return {.name = app.texts("levels.new"),
                .description = app.texts("levels.new_about"),
                .press = [&app] { app.scenes.replace<EditorScene>(); },
                .icon = "plus"};
    }
    if (index < first_file_index_) {
        return {.name = wick::to_utf8(path.filename()),
                .caption = app.texts("levels.folder"),
                .press = [this, path] { open_directory(*directory_ / path.filename()); },
                .icon = "copy"};
    }
    try {
        Card card = make_level_card(load_chosen_level(path, game_.progress), true);
        if (card.score) card.medal_job = app.jobs.start_incremental(MedalTargetTask(*card.level));
        return card;
    } catch (const wick::Error& error) {
        std::string message = error.what();
        if (message.starts_with(wick::to_utf8(path)))
            message.erase(0, wick::to_utf8(path.parent_path()).size() + 1);
        return {.name = wick::to_utf8(path.filename()),
                .caption = app.texts("levels.broken"),
                .description = message,
                .icon = "cross"};
    }
}

LevelScene::Card LevelScene::make_level_card(const ChosenLevel& chosen, bool is_unlocked) {
    const Level& level = chosen.level;
    const wick::Texts& texts = game_.app.texts;
    Card card{
        .name = std::string(game_.app.texts.or_plain(level.name)),
        .caption = std::string(get_enum_text(game_.app.texts, "world", world_names, level.world)),
        .description =
            is_unlocked ? texts("levels.goal", {{"needed", level.save}, {"total", level.lumikins}})
                        : texts("levels.locked"),
        .level = level,
        .score = game_.progress.get_score(chosen.key),
        .icon = is_unlocked ? "" : "lock",
        .number = chosen.number};
    if (const std::optional<Score>& score = card.score) {
        card.description =
            texts("levels.best",
                  {{"saved", score->saved}, {"total", level.lumikins}, {"skills", score->skills}});
    }
    if (!is_unlocked) return card;
    // An own level is read again, since its file may have changed while the page was shown.
    card.press = [this, number = chosen.number, file = chosen.file] {
        if (number > 0) return open_level(game_, game_.campaign.get_level(number), mode_);
        open_level_file(game_, file, mode_);
    };
    return card;
}

void LevelScene::open_directory(const std::optional<wick::Path>& directory) {
    game_.app.scenes.replace<LevelScene>({directory, mode_});
}

void LevelScene::update() {
    const wick::Input& input = game_.app.input;
    const wick::Pointer& pointer = input.pointer();
    play_dropped_file(game_);
    ++page_age_;
    for (Card& card : cards_) {
        if (!card.medal_job || !card.medal_job->result()) continue;
        card.medals = award_medals(card.score, *card.medal_job->result());
        card.medal_job.reset();
    }
    const float swipe = pointer.released ? pointer.start.x - pointer.at.x : 0;
    const int direction = input.repeated("next_page") - input.repeated("previous_page") +
                          (swipe > card_size.x) - (swipe < -card_size.x) +
                          (page_age_ > 12 ? std::clamp(-pointer.wheel_steps.y, -1, 1) : 0);
    if (direction != 0) {
        play_sound(game_.app.audio, "menu_move");
        return show_page(page_ + direction);
    }
    menu_.update();
    if (menu_.get_focus() < std::ssize(cards_)) focused_card_ = menu_.get_focus();
}

} // namespace lumikins
