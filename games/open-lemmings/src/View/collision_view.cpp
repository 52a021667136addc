#include <View/collision_view.hpp>

namespace lumikins {
namespace {

using namespace collision_palette;

Rect get_trigger_area(Point position) {
    return Rect::at({position.x - rules::trigger_radius_x, position.y - rules::trigger_radius_y},
                    {2 * rules::trigger_radius_x + 1, 2 * rules::trigger_radius_y + 1});
}

} // namespace

void draw_collision_view(Canvas& canvas, Art& art, CollisionTexture& texture,
                         const RenderState& state, const Camera& camera) {
    const Level& level = state.world.level();
    wick::Image image = texture.get_image(art.graphics(), state.world.terrain());
    image.smooth = false;
    canvas.rect(stage, air_color);
    const auto draw_level = [&] {
        for (const Pool& pool : level.pools)
            canvas.rect(get_pool_bounds(pool), hazard_color.faded(0.6F));
        canvas.sprite(image, {0, 0});
        for (const Point& exit : level.exits) {
            canvas.rect(get_trigger_area(exit), exit_color, {.outline = 1});
            canvas.sprite(art.get_icon("home"), get_foot_position(exit.x, exit.y - 17),
                          {.tint = exit_color});
        }
        for (const Point& trap : level.traps) {
            canvas.rect(get_trigger_area(trap), hazard_color, {.outline = 1});
            canvas.sprite(art.get_icon("cross"), get_foot_position(trap.x, trap.y - 17),
                          {.tint = hazard_color});
        }
        for (const Hatch& hatch : level.hatches)
            canvas.sprite(art.get_icon("out"), get_foot_position(hatch.x, hatch.y - 18));
        for (const Lumi& lumi : state.world.lumikins()) {
            if (!camera.get_flat_view_bounds().grown(20).contains(get_body_center(lumi))) continue;
            const Vec2 feet = get_foot_position(lumi.x, lumi.y),
                       head = feet - Vec2(0, rules::body_height);
            const Color color = lumi.is_working() ? wick::white : lumikin_color;
            if (lumi.state == State::block) {
                canvas.rect(
                    Rect::around(feet,
                                 Vec2(rules::block_radius_x, rules::block_radius_y) * 2.0F + 1.0F),
                    color.faded(0.25F));
            }
            canvas.rect({head.x - 0.5F, head.y, 1, rules::body_height}, color);
            canvas.polygon(
                std::array{head, head + Vec2(5 * sign(lumi.facing), 2.5F), head + Vec2(0, 5)},
                color);
        }
    };
    canvas.clipped(stage, [&] { canvas.transformed(camera.transform(), draw_level); });
}

} // namespace lumikins
