#include <View/world_view.hpp>

#include <View/entity_renderer.hpp>
#include <View/lights.hpp>
#include <View/occlusion_culler.hpp>
#include <View/parallax.hpp>
#include <View/particles.hpp>
#include <View/perspective/shader_precompiler.hpp>
#include <View/perspective/world_3d.hpp>
#include <View/pools.hpp>

#include <cmath>

namespace lumikins {
namespace {

using Chunk = TerrainView::Chunk;

constexpr float light_map_scale = 0.25F;

class CanvasSink : public BillboardSink {
public:
    explicit CanvasSink(Canvas& canvas) : canvas_(canvas) {}

    void sprite(const wick::Image& image, Vec2 position, const wick::SpriteStyle& style) override {
        canvas_.sprite(image, position, style);
    }
    void glow(Vec2 position, float radius, Color color) override {
        canvas_.glow(position, radius, color);
    }

private:
    Canvas& canvas_;
};

/// Draws billboards over the 3D view, scaled by their distance.
class PerspectiveSink : public BillboardSink {
public:
    PerspectiveSink(Canvas& canvas, const Camera& camera) : canvas_(canvas), camera_(camera) {}

    void sprite(const wick::Image& image, Vec2 position, const wick::SpriteStyle& style) override {
        wick::SpriteStyle scaled = style;
        scaled.scale *= camera_.get_scale_at({position, 0});
        canvas_.sprite(image, camera_.project({position, 0}), scaled);
    }
    void glow(Vec2 position, float radius, Color color) override {
        canvas_.glow(camera_.project({position, 0}), radius * camera_.get_scale_at({position, 0}),
                     color);
    }

private:
    Canvas& canvas_;
    Camera3d camera_;
};

void draw_all_particles(BillboardSink& sink, const RenderContext& context) {
    draw_particles(sink, context.art, context.state, context.visible_area,
                   [&](int x, int y) { return context.terrain_view.get_debris_color(x, y); });
    draw_ambient_particles(sink, context.art, context.state, context.visible_area);
}

} // namespace

void WorldView::draw_world(Canvas& canvas, Art& art, const RenderState& state, const Camera& camera,
                           bool bloom) {
    // When zoomed or rotated, pixel art is drawn directly at screen resolution.
    canvas.clipped(stage, [&] {
        canvas.world({.pixel_art = !art.is_hd() && camera.zoom == 1 &&
                                   camera.get_turn_fraction() < fast_turn_fraction,
                      .bloom = bloom ? 0.55F : 0},
                     [&] { draw(canvas, art, state, camera); });
    });
}

void WorldView::draw(Canvas& canvas, Art& art, const RenderState& state, Camera camera) {
    const Level& level = state.world.level();
    const bool supports_3d = art.graphics().has_gl();
    if (!supports_3d) camera.angle = 0;
    // Snapping the camera to whole pixels keeps sprites and terrain aligned while scrolling.
    const float pixel_scale = canvas.pixels_per_unit() * camera.zoom;
    const Vec2 corner = camera.get_flat_view_bounds().corner();
    camera.centre +=
        Vec2(snap_to_pixels(corner.x, pixel_scale), snap_to_pixels(corner.y, pixel_scale)) - corner;
    // Requested before the terrain: the backdrop then loads in the background, and the decoders'
    // temporary memory is freed before the terrain allocates.
    Layers& layers = art.get_layers(level.world, canvas.pixels_per_unit());
    art.get_world_art(level.world);
    art.get_sheet("props");
    TerrainView& terrain_view = get_terrain_view(art, level);
    terrain_view.refresh(state.world.terrain(), camera.get_visible_bounds());
    const wick::Patches lit_area = draw_light_map(canvas, art, state, camera);
    // The terrain has its own render target, so that the light map does not affect the sky.
    canvas.fit_target(terrain_target_, stage);
    const RenderContext context{
        art, layers, state, camera, terrain_view, terrain_target_, canvas.pixels_per_unit()};
    if (shader_precompiler && shader_precompiler->get_due_step_count() > 0)
        get_or_create_world_3d(canvas, art, level)
            .prepare(canvas, context, shader_precompiler->get_due_step_count());
    if (supports_3d && (camera.angle != 0 || always_3d)) {
        draw_3d(canvas, context, lit_area);
    } else {
        draw_2d(canvas, context, lit_area);
    }
}

void WorldView::draw_2d(Canvas& canvas, const RenderContext& context,
                        const wick::Patches& lit_area) {
    const Level& level = context.level;
    const Rect area = context.visible_area;
    OcclusionCuller culler(canvas, context.camera, level.width);
    canvas.into(terrain_target_, wick::transparent, [&] {
        canvas.transformed(context.camera.transform(), [&] {
            context.terrain_view.for_each_chunk(
                area, [&](const Chunk& chunk) { culler.draw_back(chunk); });
            draw_scenery(culler, context.art, level, area);
            for (const Pool& pool : level.pools) {
                draw_pool(canvas, context.art.get_sheet("pools"), pool, context.state, area);
                culler.mark_painted(get_pool_bounds(pool).grown(4));
            }
            context.terrain_view.for_each_chunk(
                area, [&](const Chunk& chunk) { culler.draw_front(chunk); });
        });
        apply_light_map(canvas, level, lit_area & culler.get_painted_area());
    });

    canvas.clipped(stage, [&] {
        draw_parallax_layers(canvas, context.layers.get_layers(), context.camera,
                             culler.get_backdrop_area());
        draw_patches(canvas, culler.get_painted_area(), terrain_target_, {0, 0});
        canvas.transformed(context.camera.transform(), [&] {
            CanvasSink sink(canvas);
            draw_props(sink, context.art, context.state, area);
            draw_halos(sink, context.state, area);
            draw_crowd(sink, context.art, context.state, area);
            draw_all_particles(sink, context);
        });
    });
}

/// Billboards use the canvas, which is several times faster than software OpenGL.
void WorldView::draw_3d(Canvas& canvas, const RenderContext& context,
                        const wick::Patches& lit_area) {
    const Level& level = context.level;
    const Rect area = context.visible_area;
    World3d& world = get_or_create_world_3d(canvas, context.art, level);
    PerspectiveSink sink(canvas, context.camera);
    world.draw_terrain(canvas, context);
    canvas.into(terrain_target_, {}, [&] {
        apply_light_map(canvas, level, lit_area);
        draw_props(sink, context.art, context.state, area);
        draw_halos(sink, context.state, area);
    });
    world.draw_crowd(canvas, context);

    world.draw_backdrop(canvas, context);
    canvas.sprite(terrain_target_, {0, 0});
    draw_all_particles(sink, context);
}

void WorldView::apply_light_map(Canvas& canvas, const Level& level,
                                const wick::Patches& area) const {
    draw_patches(canvas, area, light_map_, {0, 0},
                 {.tint = wick::white.faded(get_light_strength(level.world)),
                  .blend = wick::Blend::brighten});
}

TerrainView& WorldView::get_terrain_view(const Art& art, const Level& level) {
    if (!terrain_ || (*terrain_)->hd() != art.is_hd()) {
        terrain_.emplace(art.graphics().watcher(), art.list_files(level.world),
                         [&art, &level] { return TerrainCache(art, level); });
    }
    return **terrain_;
}

World3d& WorldView::get_or_create_world_3d(Canvas& canvas, const Art& art, const Level& level) {
    TerrainCache& terrain_view = **terrain_;
    if (!terrain_view.world_3d) {
        terrain_view.world_3d = std::make_shared<World3d>(
            canvas, art.graphics(), terrain_view, level,
            shader_precompiler ? shader_precompiler->get_pipelines() : nullptr);
    }
    return *terrain_view.world_3d;
}

/// Returns the area of the stage that receives light.
wick::Patches WorldView::draw_light_map(Canvas& canvas, Art& art, const RenderState& state,
                                        const Camera& camera) {
    if (!light_map_)
        light_map_ =
            art.graphics().target(stage.size() * light_map_scale, {.scale = light_map_scale});
    wick::Patches lit_area(stage);
    canvas.into(light_map_, wick::transparent, [&] {
        for_each_light(
            state, camera.get_visible_bounds(), [&](Vec2 position, float radius, Color color) {
                const Rect bounds = Rect::around(camera.to_view(position),
                                                 Vec2(2 * radius * camera.get_scale_at(position)));
                canvas.glow(bounds, color, wick::Blend::screen);
                lit_area.add(bounds);
            });
    });
    return lit_area;
}

} // namespace lumikins
