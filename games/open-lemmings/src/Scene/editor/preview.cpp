#include <Scene/editor/preview.hpp>

#include <Scene/style.hpp>
#include <View/minimap.hpp>

#include <cmath>

namespace lumikins::editor {
namespace {

constexpr Color outline_color = wick::rgb(0x14102a);
constexpr int rebuild_delay_frames = 6;

bool is_large(const Level& level) {
    constexpr int shape_cost = 3, max_cost = 4000; // in columns; building 1000 takes about 2.5 ms
    return level.width + shape_cost * std::ssize(level.terrain) > max_cost;
}

Rect to_view_area(IntRect area, const Camera& camera) {
    return Rect::at(camera.to_view(area.corner()), Vec2(area.size()) * camera.zoom);
}

/// Dims the stage outside `level`.
void dim_outside(Canvas& canvas, Rect level) {
    const Color shade = outline_color.faded(0.82F);
    canvas.rect({0, 0, stage.w, level.y}, shade);
    canvas.rect({0, level.bottom(), stage.w, stage.h - level.bottom()}, shade);
    canvas.rect({0, level.y, level.x, level.h}, shade);
    canvas.rect({level.right(), level.y, stage.w - level.right(), level.h}, shade);
}

void draw_grid(Canvas& canvas, Rect level, float step) {
    const Rect area = level.overlap(stage);
    const Color color = wick::white.faded(0.13F);
    for (int i = std::ceil((area.x - level.x) / step); level.x + i * step < area.right(); ++i)
        canvas.rect({level.x + i * step, area.y, 0.3F, area.h}, color);
    for (int i = std::ceil((area.y - level.y) / step); level.y + i * step < area.bottom(); ++i)
        canvas.rect({area.x, level.y + i * step, area.w, 0.3F}, color);
}

void draw_selection(Canvas& canvas, const Level& level, const EditTool& tool, const Camera& camera,
                    Color accent) {
    const bool has_points = tool.get_selected_shape() && !tool.get_selected_shape()->points.empty();
    const Rect box =
        to_view_area(get_bounds(level, *tool.selected), camera).grown(has_points ? 9 : 0);
    canvas.rect(box.grown(0.9F), outline_color.faded(0.6F), {.outline = 1.8F});
    canvas.rect(box.grown(0.4F), accent.faded(has_points ? 0.6F : 1), {.outline = 0.8F});
    tool.for_each_handle(camera, [&](const EditTool::Handle& handle) {
        const bool is_selected =
            handle.kind == EditTool::Handle::control_point && handle.index == tool.selected_point;
        const float size = handle.kind == EditTool::Handle::midpoint ? 3.4F : 6;
        const wick::ShapeStyle style{.radius = handle.kind == EditTool::Handle::corner ? 1.0F : 9};
        canvas.rect(Rect::around(handle.position, Vec2(size + 1.6F)), outline_color, style);
        canvas.rect(Rect::around(handle.position, Vec2(size)),
                    is_selected                               ? good
                    : handle.kind == EditTool::Handle::corner ? accent
                                                              : wick::white,
                    style);
    });
}

} // namespace

void Preview::draw(Canvas& canvas, GameContext& game, const LevelDocument& document,
                   const EditTool& tool) {
    const Level& level = document.level();
    if (needs_rebuild(document, tool, game.app.frame)) rebuild(select_art(game), level);
    const Camera camera = tool.camera.on(canvas);
    const float seconds = static_cast<float>(game.app.frame) / wick::updates_per_second;
    view_.draw_world(canvas, select_art(game),
                     {*world_, {}, {}, 1, seconds, game.app.options->reduced_motion}, camera,
                     game.app.options->effects);
    canvas.clipped(stage, [&] {
        const Rect level_area = to_view_area({0, 0, level.width, Terrain::height}, camera);
        dim_outside(canvas, level_area);
        if (tool.snaps_to_grid) draw_grid(canvas, level_area, EditTool::grid_step * camera.zoom);
        for (const Hatch& hatch : level.hatches) {
            canvas.sprite(select_art(game).get_icon(hatch.facing == Facing::left ? "back" : "next"),
                          camera.to_view(get_foot_position(hatch.x, hatch.y)),
                          {.scale = Vec2(0.7F)});
        }
        if (tool.selected && item_exists(level, *tool.selected))
            draw_selection(canvas, level, tool, camera, game.app.ui.theme.accent);
    });
}

void Preview::draw_minimap_panel(Canvas& canvas, Art& art, const EditTool& tool, Rect box) {
    draw_minimap(canvas, art, minimap_texture_, *world_, tool.camera.on(canvas), box);
}

/// During a drag, a level that takes more than a frame to build is rebuilt only when the pointer
/// pauses, so that the handles stay responsive.
bool Preview::needs_rebuild(const LevelDocument& document, const EditTool& tool, int frame) {
    if (std::exchange(latest_version_, document.version()) != document.version())
        last_change_frame_ = frame;
    const bool is_deferred = world_ && tool.is_dragging() && is_large(document.level()) &&
                             frame - last_change_frame_ < rebuild_delay_frames;
    return !is_deferred && std::exchange(built_version_, latest_version_) != latest_version_;
}

void Preview::rebuild(const Art& art, const Level& level) {
    const std::optional<World> previous = std::exchange(world_, World(level));
    const auto get_settings = [](const Level& source) {
        return std::tie(source.world, source.width, source.seed);
    };
    const auto get_terrain_inputs = [](const Level& source) {
        return std::tie(source.terrain, source.pools, source.roughen);
    };
    if (!previous || get_settings(previous->level()) != get_settings(level)) {
        view_.clear_cache();
        minimap_texture_ = {};
    } else if (get_terrain_inputs(previous->level()) != get_terrain_inputs(level)) {
        view_.get_terrain_view(art, level).repaint(level);
    }
}

} // namespace lumikins::editor
