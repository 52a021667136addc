// Times the user actions of each scene, with a small input and one ten times as large.
#include "driver.hpp"

#include <Scene/editor/editor_scene.hpp>
#include <Scene/play/play_scene.hpp>
#include <Service/level_io/level_file.hpp>
#include <Service/level_io/level_paths.hpp>
#include <Service/level_io/replay_file.hpp>

#include <fmt/core.h>

namespace lumikins::bench {
namespace {

using Params = wick::SceneStack::Params;

/// A steel enclosure with one hatch per 480 px, above random shapes of every form.
Level make_enclosed_level(int width, int shapes, int lumikins) {
    Level level{.id = "pen",
                .name = "Pen",
                .width = width,
                .lumikins = lumikins,
                .save = 1,
                .interval = 1,
                .exits = {{width - 40, 30}}};
    level.skills.counts.fill(limits::skills);
    for (int x = 140; x < width; x += 480) level.hatches.push_back({x, 70});
    wick::Random random(1);
    for (int i = 4; i < shapes; ++i) {
        const int x = random.below(width), y = random.between(150, 230);
        Shape& shape = level.terrain.emplace_back(
            Shape{.form = static_cast<Form>(i % form_names.size()),
                  .skin = static_cast<Skin>(random.below(skin_names.size()))});
        const int radius = shape.form == Form::stroke ? 4 : 0;
        if (shape.form == Form::rect || shape.form == Form::ellipse)
            shape.box = {x, y, random.between(8, 30), random.between(4, 16)};
        else
            shape.points = {{x, y, radius}, {x + 20, y - 14, radius}, {x + 44, y + 6, radius}};
    }
    level.terrain.push_back({.box = {0, 110, width, 24}});
    for (const int x : {0, width - 8})
        level.terrain.push_back({.box = {x, 40, 8, 70}, .material = Material::steel});
    level.terrain.push_back({.box = {220, 50, 60, 24}}); // to be dragged
    return level;
}

/// The save files of a player who has won the campaign.
wick::NameMap<std::string> make_completed_saves() {
    std::vector<wick::Json::Member> scores;
    for (const wick::Path& file : list_campaign_files()) {
        const Level level = load_level(file);
        scores.emplace_back(level.id, wick::Json::object({{"saved", level.save}, {"skills", 99}}));
    }
    return {{"progress.json",
             wick::Json::object({{"format", 1}, {"levels", wick::Json::object(scores)}}).text()}};
}

/// `count` copies of campaign levels, as the player's own levels.
wick::NameMap<std::string> make_own_levels(int count) {
    const std::vector<wick::Path> campaign = list_campaign_files();
    wick::NameMap<std::string> files;
    for (int i = 0; i < count; ++i) {
        Level level = load_level(campaign[i % campaign.size()]);
        level.id = fmt::format("own-{:03}", i);
        files["levels/" + level.id + ".yaml"] = serialize_level(level);
    }
    return files;
}

Measurements time_each_screen() {
    Measurements measurements;
    Driver game(make_completed_saves());
    const auto time = [&](const std::string& name, wick::FunctionRef<void()> action) {
        measurements.emplace_back("open-" + name, game.measure_max_frame(action));
        measurements.emplace_back("steady-" + name, game.measure_steady_frame());
    };
    time("level-choice", [&] { game.replace_scene("LevelScene"); });
    time("play", [&] { game.replace_scene("PlayScene", {{"level", 23}}); });
    time("next-level", [&] { game.replace_scene("PlayScene", {{"level", 24}}); });
    time("pause", [&] { game.press("menu"); });
    time("options", [&] { game.push_scene("OptionsScene"); });
    time("language", [&] {
        for (const char* action : {"down", "down", "left", "right"}) game.press(action);
    });
    time("look", [&] {
        for (const char* action : {"down", "right", "up", "up", "confirm"}) game.press(action);
        if (game.app().option("hd")) throw wick::Error("the option 'hd' did not change");
        game.press("confirm");
    });
    time("controls", [&] { game.push_scene("ControlsScene"); });
    for (int i = 0; i < 3; ++i) game.press("back");
    time("result", [&] { game.push_scene("ResultScene"); });
    time("editor", [&] { game.replace_scene("EditorScene"); });
    time("title", [&] { game.replace_scene("TitleScene"); });
    return measurements;
}

Measurements time_level_menu(wick::NameMap<std::string> saves) {
    const Params params{{"folder", "."}};
    Driver game(std::move(saves));
    return {
        {"open", game.measure_max_frame([&] { game.replace_scene("LevelScene", params); })},
        {"page", game.measure_max_frame([&] { game.press("next_page"); })},
        {"open-again", game.measure_max_frame([&] { game.replace_scene("LevelScene", params); })}};
}

Measurements time_editor(const Level& level) {
    Driver game({{"levels/pen.yaml", serialize_level(level)}});
    const auto editor = [&] { return game.app().scenes.find<EditorScene>(); };
    const auto at = [&](Vec2 position) { return editor()->tool().camera.now().to_view(position); };
    const auto use = [&](const char* tool) {
        game.click(editor()->toolbar().get_button_box(tool).centre());
    };
    const auto undo = [&] {
        if (editor()->level() == level) throw wick::Error("the drag has changed nothing");
        game.press("undo");
    };
    const auto place_trap = [&] {
        use("trap");
        game.drag(at({100, 100}), {40, 0}, 10);
    };
    const auto save = [&] {
        game.press("menu");
        game.press("confirm");
    };
    const auto check = [&] {
        use("check");
        while (editor()->solvability_check().is_running()) game.run(1);
    };
    const auto cancel_check = [&] {
        use("check");
        game.run(30);
        if (editor()->solvability_check().is_running()) use("check");
    };
    const Params params{{"level", game.path("levels/pen.yaml")}};
    return {{"open", game.measure_max_frame([&] { game.replace_scene("EditorScene", params); })},
            {"steady", game.measure_steady_frame()},
            {"drag", game.measure_median_frame([&] { game.drag(at({250, 62}), {60, 10}, 10); })},
            {"undo", game.measure_max_frame(undo)},
            {"place", game.measure_max_frame(place_trap)},
            {"scroll", game.measure_max_frame([&] { game.hold("scroll_right", 60); })},
            {"check", game.measure_max_frame(cancel_check)},
            {"answer", measure_milliseconds(check)},
            {"save", game.measure_max_frame(save)},
            {"try", game.measure_max_frame([&] { use("play"); })}};
}

Measurements time_crowd(int lumikins) {
    Level level = make_enclosed_level(limits::max_width, 200, lumikins);
    const int all_released_tick = lumikins + 100, burst_tick = all_released_tick + 600;
    for (int number = 1; number < lumikins; ++number)
        level.solution.push_back({.skill = Skill::burst, .lumikin = number, .tick = burst_tick});
    Driver game({{"pen.yaml", serialize_level(level)}});
    const auto watch_from = [&](int tick) {
        game.replace_scene("PlayScene",
                           {{"level", game.path("pen.yaml")}, {"auto", true}, {"tick", tick}});
    };
    const auto scene = [&] { return game.app().scenes.find<PlayScene>(); };
    const auto fast = [&] {
        game.press("fast");
        game.run(30);
        game.press("fast");
    };
    const auto aim = [&] {
        for (const char* action : {"skill_dig", "next_lumikin", "next_lumikin"}) game.press(action);
    };
    const auto cross = [&](const char* widget) {
        const Rect box = scene()->hud().get_widget_box(widget).grown(-6);
        game.drag({box.right(), box.centre().y}, {-box.w, 0}, 12);
    };
    Measurements times{{"open", game.measure_max_frame([&] { watch_from(0); })}};
    watch_from(all_released_tick);
    times.insert(times.end(), {{"steady", game.measure_steady_frame()},
                               {"fast", game.measure_max_frame(fast)},
                               {"map", game.measure_max_frame([&] { cross("map"); })},
                               {"aim", game.measure_max_frame(aim)},
                               {"rewind", game.measure_max_frame([&] { game.hold("rewind", 40); })},
                               {"timeline", game.measure_max_frame([&] { cross("timeline"); })}});
    watch_from(burst_tick - 10);
    times.emplace_back("burst",
                       game.measure_max_frame([&] { game.run(2 * rules::fuse_ticks + 30); }));
    return times;
}

/// Times Finish after a crowd's first arrival: for a first win, a second, and one after the stored
/// replay has been edited.
Measurements time_finishing(int lumikins) {
    Level level = make_enclosed_level(limits::max_width, 200, lumikins);
    level.exits = {{400, 110}};
    level.solution = {{.skill = Skill::climb, .lumikin = 1}};
    Driver game({{"pen.yaml", serialize_level(level)}});
    const auto time_finish = [&](wick::FunctionRef<void()> before) {
        game.replace_scene("PlayScene", {{"level", game.path("pen.yaml")}, {"tick", 600}});
        before();
        if (!game.app().scenes.find<PlayScene>()->play().world().won())
            throw wick::Error("the level is not won at tick 600");
        return game.measure_max_frame([&] {
            game.press("accept");
            while (game.app().scenes.top_name() != "ResultScene") game.run(1);
        });
    };
    const auto hint = [&] {
        for (int degree = 0; degree < 2; ++degree) game.press("hint");
    };
    const auto assign_skill = [&] {
        for (const char* action : {"skill_glide", "next_lumikin", "give"}) game.press(action);
        if (game.app().scenes.find<PlayScene>()->play().get_applied_orders().empty())
            throw wick::Error("the order was rejected");
    };
    const auto edit_replay = [&] {
        wick::write_file(game.path(Progress::get_replay_name(compute_content_key(level))),
                         format_replay({level.id, level.solution}));
    };
    Measurements times{{"finish", time_finish(assign_skill)},
                       {"finish-again", time_finish([] {})},
                       {"finish-edited", time_finish(edit_replay)}};
    game.replace_scene("PlayScene", {{"level", game.path("pen.yaml")}});
    times.emplace_back("hint", game.measure_max_frame(hint));
    return times;
}

} // namespace

Measurements time_screens() {
    Measurements measurements = time_each_screen();
    const auto compare = [&](const char* subject, const char* small_size, const Measurements& small,
                             const Measurements& large) {
        for (std::size_t i = 0; i < small.size(); ++i) {
            const std::string name = fmt::format("{}-{}", subject, small[i].first);
            measurements.emplace_back(name, large[i].second);
            measurements.emplace_back(fmt::format("{}: 10 times {}", name, small_size),
                                      10 * small[i].second);
        }
    };
    compare("own", "50 levels", time_level_menu(make_own_levels(50)),
            time_level_menu(make_own_levels(500)));
    for (const int width : {480, limits::max_width}) {
        compare(width == 480 ? "editor" : "wide-editor", "200 shapes",
                time_editor(make_enclosed_level(width, 200, 10)),
                time_editor(make_enclosed_level(width, 2000, 10)));
    }
    for (const auto time : {time_crowd, time_finishing})
        compare("crowd", "1,000 Lumikins", time(1000), time(10'000));
    return measurements;
}

} // namespace lumikins::bench
