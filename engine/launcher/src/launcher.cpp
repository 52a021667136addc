// Lists the games that are installed next to it, and starts the selected one.
#include <wick/wick.hpp>

#include <array>
#include <cmath>

namespace wick {
namespace {

constexpr Vec2 card_size{196, 182};
constexpr float card_gap = 14, cards_top = 52, cover_height = 106;
constexpr int cards_per_page = 2;

struct GameEntry {
    std::string id;
    Config config{};
    std::optional<Texts> texts{};
    std::optional<Font> font{}; // only the game's own font has the glyphs for its texts
    Image cover{};
    std::string error{}; // why it could not be loaded; shown on its card
};

/// The games in `directory`. If that is absent, the installed games that have an executable.
std::vector<GameEntry> find_games(Graphics& graphics, const yaml::Node& directory) {
    std::vector<GameEntry> games;
    const Path default_directory = get_executable_directory().parent_path() / "share/wick/games";
    for (const Path& path : list_directories(directory.text(to_utf8(default_directory)))) {
        GameEntry game{to_utf8(path.filename())};
        if (!directory && !file_exists(get_executable_directory() / game.id)) continue;
        try {
            game.config = Config::load(game.id, path);
            if (game.config.hidden) continue;
            game.texts.emplace(game.config.get_language_directories());
            if (!game.config.picture.empty())
                game.cover = graphics.load(to_utf8(game.config.picture));
        } catch (const Error& error) {
            game.error = error.what();
        }
        games.push_back(std::move(game));
    }
    return games;
}

class LauncherScene : public Scene {
public:
    static constexpr std::array params{"games"};

    LauncherScene(App& app, const yaml::Node& parameters)
        : app_(app), menu_(app.ui), games_(find_games(app.graphics, parameters["games"])) {
        menu_.on_back = [&app] { app.quit(); };
        show_page(0);
        apply_language();
    }

    void update() override { menu_.update(); }
    void resume() override { apply_language(); }
    void checksum(Hash& hash) const override { hash.add(menu_.get_focus()); }

    void draw(Canvas& canvas) const override {
        const ui::Theme& theme = app_.ui.theme;
        canvas.gradient(canvas.view(), rgb(0x0d0a1d), rgb(0x2a1c3f));
        canvas.glow({240, 290}, 240, rgb(0xff9a3c).faded(0.2F));
        draw_sparks(canvas);
        draw_flame(canvas, {206, 24});
        canvas.text("Wick", {218, 22}, {.size = 24, .color = theme.text});
        canvas.text(app_.texts(games_.empty() ? "launcher.none" : "launcher.choose"), {240, 41},
                    {.size = 9, .color = theme.dim_text, .align = Align::centre});
        menu_.draw(canvas);
    }

private:
    void apply_language() {
        for (GameEntry& game : games_) {
            if (!game.texts) continue;
            const bool is_translated =
                std::ranges::contains(game.texts->get_languages(), app_.texts.get_language());
            try {
                game.texts->set_language(is_translated ? app_.texts.get_language()
                                                       : Texts::base_language);
                game.font.emplace(game.texts->append_language_fonts(game.config.fonts));
            } catch (const Error& error) {
                game.error = error.what();
            }
        }
    }

    void show_page(int first_index) {
        menu_.clear();
        const int game_count = static_cast<int>(games_.size()),
                  card_count = std::min(cards_per_page, game_count - first_index);
        const float width = card_count * (card_size.x + card_gap) - card_gap;
        auto cards = ui::Flow::across(Rect::at({240 - width / 2, cards_top}, card_size), card_gap);
        for (const GameEntry& game : std::span(games_).subspan(first_index, card_count)) {
            menu_.add({.box = cards.next(),
                       .draw =
                           [this, &game](Canvas& canvas, Rect box, const ui::State& state) {
                               draw_card(canvas, game, box, state);
                           },
                       .press = [this, &game] { app_.launch(game.id); },
                       .enabled = [&game] { return game.error.empty(); }});
        }
        if (first_index > 0) add_arrow(18, "‹", first_index - cards_per_page);
        if (first_index + card_count < game_count) add_arrow(462, "›", first_index + card_count);
        menu_.button({146, 242, 90, 22}, "options.title",
                     [this] { app_.scenes.push("OptionsScene"); });
        menu_.button({244, 242, 90, 22}, "menu.quit", menu_.on_back);
    }

    void add_arrow(float x, const char* symbol, int first_index) {
        const auto draw = [&theme = app_.ui.theme, symbol](Canvas& canvas, Rect box,
                                                           const ui::State& state) {
            theme.draw_widget_background(canvas, box, state);
            canvas.label(
                symbol, box,
                {.size = 20, .color = theme.get_text_color(state), .align = Align::centre});
        };
        menu_.add({.box = Rect::around({x, cards_top + card_size.y / 2}, {26, 48}),
                   .draw = draw,
                   .press = [this, first_index] { show_page(first_index); }});
    }

    void draw_card(Canvas& canvas, const GameEntry& game, Rect box, const ui::State& state) const {
        const ui::Theme& theme = app_.ui.theme;
        theme.draw_widget_background(canvas, box, state);
        const Rect frame{box.x + 4, box.y + 4, box.w - 8, cover_height};
        const Rect name{box.x + 10, frame.bottom() + 5, box.w - 20, 18};
        const Font* font = game.font ? &*game.font : nullptr;
        const TextStyle description_style{
            .size = 8.5F, .color = mix(theme.dim_text, theme.text, 0.5F), .font = font};
        canvas.label(game.texts ? game.texts->or_plain(game.config.title) : game.id, name,
                     {.size = 15, .color = theme.get_text_color(state), .font = font});
        if (!game.error.empty())
            return canvas.label(game.error, frame.grown(-6), description_style);
        canvas.label(game.texts->or_plain(game.config.description),
                     {name.x, name.bottom(), name.w, 43}, description_style);
        if (!game.cover) return canvas.gradient(frame, theme.panel, theme.border_color);
        const Vec2 fit = frame.size() / game.cover.size();
        canvas.clipped(frame, [&] {
            const float scale = std::max(fit.x, fit.y) * (1 + 0.03F * state.focus);
            canvas.stretch(game.cover, Rect::around(frame.centre(), game.cover.size() * scale));
        });
    }

    float get_time() const { return app_.ambient_seconds(); }

    void draw_sparks(Canvas& canvas) const {
        Random random(7);
        for (int i = 0; i < 36; ++i) {
            const float x = random.real(0, 480), speed = random.real(0.02F, 0.05F),
                        size = random.real(1.5F, 4);
            const float progress = std::fmod(random.real() + get_time() * speed, 1.0F);
            canvas.glow({x + 8 * std::sin(progress * 9 + i), 275 - 280 * progress}, size,
                        app_.ui.theme.accent.faded(0.8F * (1 - progress)));
        }
    }

    void draw_flame(Canvas& canvas, Vec2 at) const {
        canvas.glow(at, 26, rgb(0xff9a3c).faded(0.45F));
        const float sway = std::sin(get_time() * 5) + 0.5F * std::sin(get_time() * 11);
        for (const auto& [size, color] : {std::pair{6.0F, rgb(0xff8a2e)}, {3.6F, rgb(0xffe9a8)}}) {
            std::array<Vec2, 32> outline;
            for (std::size_t i = 0; i < outline.size(); ++i) {
                const float angle = 6.2832F * i / outline.size(), tip = (1 + std::cos(angle)) / 2;
                outline[i] = at + Vec2(1.3F * size * std::sin(angle) * std::sin(angle / 2) +
                                           sway * tip * tip,
                                       7 - size * 3.4F * tip);
            }
            canvas.polygon(outline, color);
        }
    }

    App& app_;
    ui::Menu menu_;
    std::vector<GameEntry> games_;
};

} // namespace

void set_up(App& app) {
    app.scenes.add<LauncherScene>("LauncherScene", app);
}

} // namespace wick
