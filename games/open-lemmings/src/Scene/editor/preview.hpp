#pragma once

#include <Scene/editor/edit_tool.hpp>
#include <View/collision_texture.hpp>
#include <View/world_view.hpp>

namespace lumikins::editor {

/// Draws the document with the game's renderer, plus the grid and handles. Its only state is
/// caches.
class Preview {
public:
    void draw(Canvas& canvas, GameContext& game, const LevelDocument& document,
              const EditTool& tool);
    void draw_minimap_panel(Canvas& canvas, Art& art, const EditTool& tool, Rect box);

private:
    bool needs_rebuild(const LevelDocument& document, const EditTool& tool, int frame);
    void rebuild(const Art& art, const Level& level);

    std::optional<World> world_;
    WorldView view_;
    CollisionTexture minimap_texture_;
    int built_version_ = -1; // the document version in `world_`
    int latest_version_ = -1, last_change_frame_ = 0;
};

} // namespace lumikins::editor
