#include <Scene/play/play_scene.hpp>

#include <Scene/menus/title_scene.hpp>
#include <Scene/navigation.hpp>
#include <Scene/play/pause_scene.hpp>
#include <Scene/play/result_scene.hpp>
#include <Service/sounds.hpp>
#include <View/collision_view.hpp>

namespace lumikins {
namespace {

constexpr int result_delay = 50; // in updates, for the last exit animation

std::optional<bool> read_optional_flag(const wick::yaml::Node& node) {
    return node ? std::optional(node.flag()) : std::nullopt;
}

} // namespace

PlayScene::Arguments PlayScene::read_arguments(GameContext& game, const wick::yaml::Node& node) {
    Arguments arguments{.level = load_level_param(game, node["level"]),
                        .autoplay = node["auto"].flag(false),
                        .is_demo = node["demo"].flag(false),
                        .force_3d = node["force3d"].flag(false),
                        .hd_override = read_optional_flag(node["hd"]),
                        .bloom_override = read_optional_flag(node["bloom"]),
                        .start_tick = node["tick"].integer({0, 1'000'000}, 0),
                        .angle = node["angle"].number({-Camera::max_angle, Camera::max_angle}, 0)};
    if (node["scroll"])
        arguments.scroll_x = node["scroll"].integer({0, arguments.level.level.width});
    return arguments;
}

PlayScene::PlayScene(GameContext& game, const Arguments& arguments)
    : game_(game), play_(game, arguments.level, arguments.hd_override), camera_controller_(play_),
      target_selector_(play_, camera_controller_),
      hints_(play_, target_selector_, camera_controller_), tips_(play_), banner_(game.app),
      hud_({play_, camera_controller_, hints_, collision_texture_,
            [this] { is_menu_requested_ = true; }}),
      is_demo_(arguments.is_demo), bloom_override_(arguments.bloom_override) {
    if (arguments.autoplay || is_demo_) play_.watch_replay(play_.level().solution);
    play_.playback.seek(arguments.start_tick);
    if (arguments.scroll_x)
        camera_controller_.look_at({*arguments.scroll_x + stage.w / 2, stage.h / 2});
    view_.shader_precompiler = &game.shader_precompiler;
    view_.always_3d = arguments.force_3d;
    camera_controller_.is_turning_enabled |= view_.always_3d;
    camera_controller_.turn_to(arguments.angle);
    if (!play_.chosen.is_playtest()) watch_level_file(arguments);
    play_music(game.app.audio, world_names[play_.level().world]);
}

PlayScene::~PlayScene() {
    play_.record_win();
}

/// Hot reload: restarts the scene whenever the level's file is saved.
void PlayScene::watch_level_file(const Arguments& arguments) {
    level_file_watch_ =
        game_.app.watcher.watch({arguments.level.file}, [this, next = arguments] mutable {
            const int number = next.level.number;
            next.level = number > 0 ? game_.campaign.reload_level(number)
                                    : load_chosen_level(next.level.file, game_.progress);
            game_.app.scenes.remake(*this, next);
        });
}

std::optional<std::vector<Step>> PlayScene::get_result() {
    play_.record_win();
    return play_.get_playtest_win();
}

void PlayScene::update() {
    if (is_demo_) return update_demo();
    const wick::Input& input = game_.app.input;
    if (input.interrupted()) return open_menu();
    if (!play_.chosen.is_playtest()) play_dropped_file(game_);
    const wick::Pointer& pointer = input.pointer();
    const Vec2 pointer_position = pointer.down || pointer.released ? pointer.start : pointer.at;
    const bool is_pointer_free =
        !hud_.has_widget_at(pointer_position) && !banner_.has_widget_at(pointer_position);

    hud_.update();
    // Return now, or the result could open over the menu in the same update.
    if (std::exchange(is_menu_requested_, false)) return open_menu();
    target_selector_.update(is_pointer_free, hints_.get_due_target());
    hints_.update();
    tips_.update(select_message().text == tips_.text());
    banner_.update(select_message(), [this](Rect box) { return get_occlusion_cost(box); });
    play_.update();
    camera_controller_.update(is_pointer_free);
    play_.playback.play_sounds(game_.app.audio, play_.camera.now());

    updates_since_end_ = play_.world().ended() && !play_.is_paused() ? updates_since_end_ + 1 : 0;
    if (updates_since_end_ == result_delay || finish_revision_ == play_.revision()) finish();
}

/// Attract mode: the solution loops until any press.
void PlayScene::update_demo() {
    const wick::Input& input = game_.app.input;
    if (input.get_pressed_control() || input.pointer().pressed)
        game_.app.scenes.replace<TitleScene>();
    play_.update();
    camera_controller_.update(false);
    play_.playback.play_sounds(game_.app.audio, play_.camera.now());
    updates_since_end_ =
        play_.world().ended() || play_.world().only_blockers_left() ? updates_since_end_ + 1 : 0;
    if (updates_since_end_ == 2 * result_delay) play_.watch_replay(play_.level().solution);
}

Message PlayScene::select_message() {
    if (!hud_.get_tooltip().empty()) return {hud_.get_tooltip()};
    if (Message hint = hints_.get_message()) return hint;
    if (Message offer = get_offer()) return offer;
    if (!tips_.text().empty()) return {tips_.text()};
    const bool has_orders = !play_.playback.timeline().orders().empty();
    return {has_orders ? "" : game_.app.texts.or_plain(play_.level().guide)};
}

Message PlayScene::get_offer() {
    const wick::Texts& texts = game_.app.texts;
    const World& world = play_.world();
    if (world.ended() || finish_revision_ == play_.revision()) return {};
    if (world.won()) return {texts("offer.won"), "offer.finish", [this] { finish(); }};
    if (world.is_unwinnable())
        return {texts("offer.doomed"), "offer.rewind", [this] { play_.rewind_before_loss(); }};
    if (play_.is_watching()) {
        const bool should_offer = world.tick() < 4 * rules::ticks_per_second || play_.is_paused();
        return should_offer ? Message{texts("offer.watching"), "offer.take_over",
                                      [this] { play_.take_over(); }}
                            : Message{};
    }
    if (world.only_blockers_left())
        return {texts("offer.blockers"), "offer.end", [this] { finish(); }};
    return {};
}

/// Weighs what `box` would cover: 2 for Lumikins, and 1 for an exit.
int PlayScene::get_occlusion_cost(Rect box) const {
    const auto covers = [&](int x, int y) {
        return box.grown(6).contains(play_.camera.now().to_view(get_foot_position(x, y - 6)));
    };
    const auto covers_object = [&](const auto& object) { return covers(object.x, object.y); };
    const auto crowd = play_.world().lumikins();
    return 2 * std::ranges::any_of(crowd.first(std::min<std::size_t>(crowd.size(), 200)),
                                   covers_object) +
           std::ranges::any_of(play_.level().exits, covers_object);
}

void PlayScene::open_menu() {
    game_.app.scenes.push<PauseScene>(
        {play_.chosen, play_.shows_collision_view, hints_.has_reached_last_tier()},
        [this](PlayCommand command) { execute_command(command); });
}

void PlayScene::finish() {
    finish_revision_ = play_.revision();
    if (!play_.simulate_remaining_arrivals()) return;
    finish_revision_.reset();
    play_.record_win();
    const Score score{play_.world().saved(), play_.world().skills_used()};
    game_.app.scenes.push<ResultScene>(
        {play_.chosen, score, !play_.is_player_run(), play_.hd_override},
        [this](PlayCommand command) { execute_command(command); });
}

void PlayScene::execute_command(PlayCommand command) {
    switch (command) {
    case PlayCommand::none: break;
    case PlayCommand::restart: return play_.restart();
    case PlayCommand::rewind: return play_.rewind_before_loss();
    case PlayCommand::finish: return finish();
    case PlayCommand::toggle_collision_view:
        play_.shows_collision_view = !play_.shows_collision_view;
        break;
    case PlayCommand::watch_last_run: return play_.watch_replay(play_.get_applied_orders());
    case PlayCommand::watch_solution: return play_.watch_replay(play_.level().solution);
    case PlayCommand::end_playtest: return game_.app.scenes.pop();
    case PlayCommand::watch_best_win:
        if (auto best = game_.progress.load_best_replay(play_.chosen.key))
            play_.watch_replay(std::move(*best));
    }
}

void PlayScene::resume() {
    play_music(game_.app.audio, world_names[play_.level().world]);
}

void PlayScene::checksum(wick::Hash& hash) const {
    hash.add(play_.world().hash(), play_.skill, play_.is_paused(),
             static_cast<int>(play_.camera.now().centre.x));
}

void PlayScene::draw(Canvas& canvas) const {
    Art& art = play_.art();
    const RenderState render_state =
        play_.playback.get_render_state(canvas.between, game_.app.options->reduced_motion);
    const Camera camera = play_.camera.on(canvas);
    if (play_.shows_collision_view)
        draw_collision_view(canvas, art, collision_texture_, render_state, camera);
    else
        view_.draw_world(canvas, art, render_state, camera,
                         bloom_override_.value_or(game_.app.options->effects));
    canvas.clipped(stage, [&] {
        draw_fuses(canvas, render_state, camera);
        hints_.draw(canvas, render_state, camera);
        if (game_.app.scenes.top_name() == "PlayScene")
            target_selector_.draw(canvas, render_state, camera);
    });
    hud_.draw(canvas);
    if (game_.app.scenes.top_name() == "PlayScene") banner_.draw(canvas);
}

void PlayScene::draw_fuses(Canvas& canvas, const RenderState& render_state,
                           const Camera& camera) const {
    for (const Lumi& lumi : play_.world().lumikins()) {
        if (lumi.fuse == 0) continue;
        const Vec2 position =
            camera.to_view(render_state.get_foot_position(lumi) - Vec2(0, 15)) - Vec2(0, 6);
        if (!stage.grown(6).contains(position)) continue;
        canvas.circle(position, 5.5F, wick::rgb(0x80202a).faded(0.9F));
        canvas.text(std::to_string((lumi.fuse - 1) / rules::ticks_per_second + 1), position,
                    {.size = 9, .align = Align::centre});
    }
}

} // namespace lumikins
