#include <View/perspective/world_3d.hpp>

#include <View/entity_renderer.hpp>
#include <View/perspective/backdrop.hpp>

#include <bit>

namespace lumikins {
namespace {

using wick::Image;
using wick::gl::QuadBatch3d;

constexpr float outline_width = 0.8F;
constexpr int mask_width = 17 * Terrain::chunk_width; // more than is ever visible

/// Visits the cells of a chunk's image that are not transparent, to reduce overdraw. The cells form
/// a regular grid, since T-junctions between runs of unequal length would crack in perspective.
void for_each_painted_cell(const Image& image, const wick::Cover& cover,
                           wick::FunctionRef<void(const Image& part)> visit) {
    constexpr int cells_per_side = 4;
    constexpr Vec2 chunk_extent{Terrain::chunk_width, Terrain::chunk_height};
    const Vec2 cell_size = chunk_extent / static_cast<float>(cells_per_side);
    const Vec2 origin = Vec2(wick::Int2(image.place.centre() / chunk_extent)) * chunk_extent;
    for (int row = 0; row < cells_per_side && image; ++row) {
        for (int column = 0; column < cells_per_side; ++column) {
            const Rect cell = Rect::at(origin + cell_size * Vec2(column, row), cell_size);
            const auto overlaps_cell = [&](Rect run) { return run.touches(cell); };
            if (std::ranges::any_of(cover.painted, overlaps_cell)) visit(image.part(cell));
        }
    }
}

/// Follows the terrain's surface from a Lumikin's feet until a step, and returns the offset.
Vec2 trace_surface(const Terrain& terrain, const Lumi& lumi, int direction) {
    wick::Int2 position{lumi.x, lumi.y};
    for (int step = 0; step < 7; ++step) {
        const Rows rows = terrain.solid_rows(position.x + direction, position.y - 3, 6);
        if (rows == 0 || (rows & 1) != 0) break;
        position += wick::Int2(direction, std::countr_zero(rows) - 3);
    }
    return position - wick::Int2(lumi.x, lumi.y);
}

/// Draws sprites as quads with fixed axes, with their origins in the plane at `z`.
class QuadSink : public SpriteSink {
public:
    QuadSink(QuadBatch3d& batch, float z, Vec3 x_axis, Vec3 y_axis)
        : batch_(batch), z_(z), x_axis_(x_axis), y_axis_(y_axis) {}

    void sprite(const Image& image, Vec2 position, const wick::SpriteStyle& style) override {
        if (!image) return;
        // Feet are on half pixels. This breaks the tie in the direction that the canvas does.
        if (!image.smooth) position -= 0.03F;
        const Vec2 texels_per_unit = image.source.size() / image.size();
        batch_.add_sprite(image, {position, z_}, style.flip_x ? -x_axis_ : x_axis_, y_axis_,
                          style.tint.pixel(), texels_per_unit * outline_width);
    }

private:
    QuadBatch3d& batch_;
    float z_;
    Vec3 x_axis_, y_axis_;
};

} // namespace

World3d::World3d(Canvas& canvas, wick::Graphics& graphics, const TerrainView& terrain_view,
                 const Level& level, wick::gl::QuadPipelines pipelines)
    : pipelines_(pipelines ? std::move(pipelines)
                           : wick::gl::compile_pipelines(graphics,
                                                         get_pipeline_options(terrain_view.hd()))),
      extrusion_(graphics, terrain_view.painter()),
      terrain_mask_(graphics.target({mask_width, Terrain::height})),
      shadow_image_(canvas.get_glow_image().part({0, -1, 1, 2})),
      pool_textures_(level.pools.size()) {}

void World3d::prepare(Canvas& canvas, const RenderContext& context, int step_count) {
    const Frame frame{context};
    for (int& step = completed_step_count_; step < step_count; ++step) {
        if (step < pipeline_count) {
            wick::gl::warm_up_pipeline(frame.art.graphics(), (*pipelines_)[step],
                                       get_pipeline_options(frame.art.is_hd())[step]);
        } else if (step == pipeline_count) {
            update_terrain(frame);
            canvas.warm_up_target();
        } else if (step == pipeline_count + 1) {
            canvas.into(frame.terrain_target, {}, [&] { canvas.warm_up_target(); });
        } else {
            update_pool_textures(canvas, frame);
            // An empty pass allocates the depth buffer.
            draw_pass(canvas, frame, frame.terrain_target, Pipeline::faces, [] {});
        }
    }
}

void World3d::draw_pass(Canvas& canvas, const Frame& frame, const Image& target, Pipeline pipeline,
                        Canvas::Drawing drawing) {
    canvas.flush();
    batch_.draw_pass(
        target, get_pipeline(pipeline),
        [&](Vec3 position) { return frame.camera_3d.to_clip(position); }, drawing);
}

void World3d::draw_backdrop(Canvas& canvas, const RenderContext& context) {
    const Frame frame{context};
    // A lower resolution looks like depth of field, and is much cheaper.
    const bool blurred =
        frame.art.is_hd() && frame.camera.get_turn_fraction() >= fast_turn_fraction;
    const wick::Int2 size =
        blurred ? wick::Int2(stage.size() * 1.5F) : frame.terrain_target.texture->size();
    if (!backdrop_target_ || backdrop_target_.texture->size() != size) {
        backdrop_target_ = frame.art.graphics().target(size);
        backdrop_target_.texture->opaque = blurred; // the case that lasts; skips blending
    }
    const Layers::All& layers = frame.layers.get_layers();
    const Backdrop backdrop(frame.camera);
    Vec3 u_offsets, u_scales;
    for (int i = 0; i < 3; ++i) {
        const float width = layers[i].image.size().x;
        u_offsets[i] = snap_to_pixels(backdrop.get_scroll_offset(layers[i].scroll_rate),
                                      frame.pixels_per_unit) /
                       width;
        u_scales[i] = layers[0].image.size().x / width;
    }
    const auto make_corner = [&](float x, float y) {
        return QuadBatch3d::Corner{
            frame.camera_3d.get_point_on_ray({x, y}, 1 / backdrop.get_magnification({x, y})),
            backdrop.to_layer({x, y})};
    };
    draw_pass(canvas, frame, backdrop_target_, Pipeline::backdrop, [&] {
        glUniform3fv(get_uniform(Pipeline::backdrop, "u_offsets"), 1, &u_offsets.x);
        glUniform3fv(get_uniform(Pipeline::backdrop, "u_scales"), 1, &u_scales.x);
        QuadBatch3d::bind_texture(far_layer_unit, layers[1].image);
        QuadBatch3d::bind_texture(near_layer_unit, layers[2].image);
        const Rect area = stage.grown(1);
        batch_.add_quad(layers[0].image,
                        {make_corner(area.x, area.y), make_corner(area.right(), area.y),
                         make_corner(area.right(), area.bottom()),
                         make_corner(area.x, area.bottom())});
    });
    canvas.stretch(backdrop_target_, frame.terrain_target.place);
}

/// Only geometry within the terrain's thickness uses the depth test. The rest is drawn back to
/// front.
void World3d::draw_terrain(Canvas& canvas, const RenderContext& context) {
    const Frame frame{context};
    update_terrain(frame);
    update_pool_textures(canvas, frame);
    draw_pass(canvas, frame, frame.terrain_target, Pipeline::faces, [&] {
        frame.terrain_view.for_each_chunk(frame.visible_area, [&](const TerrainView::Chunk& chunk) {
            for_each_painted_cell(chunk.back, chunk.back_cover, [&](const Image& part) {
                batch_.add_sprite(part, {0, 0, -frame.half_depth});
            });
        });

        batch_.set_pipeline(get_pipeline(Pipeline::extrusion));
        glUniform1f(get_uniform(Pipeline::extrusion, "half_depth"), frame.half_depth);
        if (frame.half_depth > 0) extrusion_.draw(batch_, frame.camera_3d, frame.visible_area);

        batch_.set_pipeline(get_pipeline(Pipeline::scenery));
        QuadSink scenery(batch_, -frame.half_depth / 2, {1, 0, 0}, {0, 1, 0});
        draw_scenery(scenery, frame.art, frame.level, frame.visible_area);
        draw_pool_surfaces(frame);

        batch_.set_pipeline(get_pipeline(Pipeline::shadows));
        draw_shadows(frame);

        batch_.set_pipeline(get_pipeline(Pipeline::faces));
        draw_pool_fronts(frame);
        frame.terrain_view.for_each_chunk(frame.visible_area, [&](const TerrainView::Chunk& chunk) {
            for_each_painted_cell(chunk.front, chunk.front_cover, [&](const Image& part) {
                draw_front_with_reflection(part, {0, 0, frame.half_depth});
            });
        });
    });
}

/// Lumikins are billboards over the terrain, in the flat view's order, so none clips into it.
void World3d::draw_crowd(Canvas& canvas, const RenderContext& context) {
    const Frame frame{context};
    draw_pass(canvas, frame, frame.terrain_target, Pipeline::crowd, [&] {
        const Vec3 eye = frame.camera_3d.get_eye();
        glUniform3fv(get_uniform(Pipeline::crowd, "eye"), 1, &eye.x);
        glUniform1f(get_uniform(Pipeline::crowd, "half_depth"), frame.half_depth);
        glUniform1f(get_uniform(Pipeline::crowd, "turn_fraction"),
                    frame.camera.get_turn_fraction());
        QuadBatch3d::bind_texture(terrain_mask_unit, terrain_mask_);
        QuadSink crowd(batch_, 0, frame.camera_3d.get_right(), frame.camera_3d.get_down());
        lumikins::draw_crowd(crowd, frame.art, frame.state, frame.visible_area);
    });
}

void World3d::update_terrain(const Frame& frame) {
    const Terrain& terrain = frame.state.world.terrain();
    const auto update_chunk = [&](wick::IntRect area, std::span<const Face> faces) {
        extrusion_.update_chunk(area, faces, terrain);
        wick::Pixmap mask(area.size());
        for (int y = 0; y < area.h; ++y) {
            for (int x = 0; x < area.w; ++x)
                mask.at(x, y) = terrain.solid(area.x + x, area.y + y) ? wick::white.pixel() : 0;
        }
        wick::Graphics::update(terrain_mask_, mask, {(area.x + mask_width) % mask_width, area.y});
    };
    mesh_.refresh(terrain, frame.visible_area, update_chunk);
}

/// An image that reaches the bottom of the level gets a fading mirror image below it.
void World3d::draw_front_with_reflection(const Image& image, Vec3 origin) {
    constexpr float reflection_height = 14.5F;
    constexpr Color reflection_tint = wick::rgb(0x787090).faded(0.8F);
    const float bottom = stage.h - origin.y;
    batch_.add_sprite(image, origin);
    const Image strip =
        image.part({image.place.x, bottom - reflection_height, image.place.w, reflection_height});
    if (!strip || strip.place.bottom() < bottom - 0.01F) return;
    const auto make_corner = [&](float x, float distance) {
        return QuadBatch3d::Corner{origin + Vec3(x, bottom + distance, 0),
                                   {x, bottom - distance},
                                   reflection_tint.faded(1 - distance / reflection_height).pixel()};
    };
    const Rect area = strip.place;
    batch_.add_quad(strip, {make_corner(area.x, 0), make_corner(area.right(), 0),
                            make_corner(area.right(), area.h), make_corner(area.x, area.h)});
}

/// Each shadow is two halves, which follow the slope on either side of the feet.
void World3d::draw_shadows(const Frame& frame) {
    const Terrain& terrain = frame.state.world.terrain();
    const Color tint = wick::rgb(0x100818).faded(0.7F * frame.camera.get_turn_fraction());
    for (const Lumi& lumi : frame.state.world.lumikins()) {
        if (!frame.visible_area.contains(get_body_center(lumi)) || !terrain.solid(lumi.x, lumi.y))
            continue;
        for (const int direction : {-1, 1}) {
            batch_.add_sprite(shadow_image_, {frame.state.get_foot_position(lumi), 0},
                              {trace_surface(terrain, lumi, direction), 0},
                              {0, 0, 0.8F * frame.half_depth}, tint.pixel());
        }
    }
}

} // namespace lumikins
