#include <View/minimap.hpp>

namespace lumikins {

void draw_minimap(Canvas& canvas, Art& art, CollisionTexture& texture, const World& world,
                  const Camera& camera, Rect box) {
    using namespace collision_palette;
    const Level& level = world.level();
    const wick::Image image = texture.get_image(art.graphics(), world.terrain());
    const Vec2 scale = box.size() / Vec2(level.width, Terrain::height);
    const auto to_minimap = [&](Rect area) {
        return Rect::at(box.corner() + area.corner() * scale, area.size() * scale);
    };
    const auto draw_dot = [&](int x, int y, float size, Color color) {
        canvas.rect(Rect::around(box.corner() + Vec2(x, y - 6) * scale, Vec2(size)), color);
    };
    canvas.clipped(box, [&] {
        for (const Pool& pool : level.pools)
            canvas.rect(to_minimap(get_pool_bounds(pool)), hazard_color.faded(0.5F));
        canvas.stretch(image, box, {.tint = wick::rgb(0xc8c0e8)});
        for (const Point& exit : level.exits) draw_dot(exit.x, exit.y, 2.6F, exit_color);
        const auto crowd = world.lumikins();
        for (std::size_t i = 0; i < crowd.size(); i += 1 + crowd.size() / 200)
            draw_dot(crowd[i].x, crowd[i].y, 1.4F, lumikin_color);
        canvas.rect(to_minimap(camera.get_flat_view_bounds()), wick::white.faded(0.85F),
                    {.radius = 1, .outline = 0.6F});
    });
}

} // namespace lumikins
