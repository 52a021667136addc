#pragma once

#include "tester.hpp"

#include <Scene/editor/editor_scene.hpp>
#include <Service/level_io/level_file.hpp>
#include <Service/level_io/level_paths.hpp>

namespace lumikins {

/// Drives the editor through its user interface.
class EditorDriver : public Tester {
public:
    explicit EditorDriver(const wick::testing::Setup& setup = {.scene = "EditorScene"},
                          Device input_device = Device::mouse)
        : Tester(setup), device(input_device) {}

    static wick::testing::Setup make_setup(const wick::Json& level) {
        return {.scene = "EditorScene", .params = wick::Json::object({{"level", level}}).text()};
    }

    EditorScene& editor() { return scene<EditorScene>(); }
    const Level& get_level() { return editor().level(); }
    Vec2 to_view(float x, float y) { return editor().tool().camera.now().to_view({x, y}); }
    void click_tool(std::string_view name) {
        run();
        click(editor().toolbar().get_button_box(name).centre(), device);
    }
    void draw_item(std::string_view name, Vec2 from, Vec2 to) {
        click_tool(name);
        drag(to_view(from.x, from.y), to_view(to.x, to.y), device);
    }
    void click_text(std::string_view text) {
        run(2);
        click_on(text, device);
    }
    void choose_menu_item(std::string_view text) {
        click_tool("menu");
        click_text(text);
    }
    std::vector<wick::Path> list_saved_levels() {
        const wick::Path directory = app().saves.directory() / "levels";
        return wick::file_exists(directory) ? list_level_files(directory)
                                            : std::vector<wick::Path>();
    }

    Device device;
};

} // namespace lumikins
