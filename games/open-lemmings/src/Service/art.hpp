#pragma once

#include <Service/layers.hpp>
#include <Sim/level.hpp>

#include <wick/gfx/sheet.hpp>

namespace lumikins {

/// The sprites that belong to one world.
struct WorldArt {
    wick::Sheet props, scenery;
};

/// The images of one art style, HD or retro, each loaded on first use. It caches one world at a
/// time.
class Art {
public:
    Art(wick::Graphics& graphics, wick::Path assets, bool hd)
        : graphics_(graphics), assets_(std::move(assets)), hd_(hd) {}

    bool is_hd() const { return hd_; }
    /// A change of style unloads everything, which invalidates all references to it.
    void set_hd(bool hd);
    /// Image pixels per level pixel.
    int scale() const { return hd_ ? 3 : 1; }
    const wick::Path& assets() const { return assets_; }
    wick::Graphics& graphics() const { return graphics_; }

    /// One of "lumikin", "props", "pools", "ui" and "logo".
    const wick::Sheet& get_sheet(std::string_view name);
    const wick::Image& get_icon(std::string_view name) { return get_sheet("ui").still(name); }
    const WorldArt& get_world_art(int world);
    /// The background layers, at a resolution of at least `pixels_per_unit` or else their full one.
    Layers& get_layers(int world, float pixels_per_unit);
    /// Every file that this style may read for `world`.
    std::vector<wick::Path> list_files(int world) const;

private:
    wick::Path directory() const { return assets_ / (hd_ ? "hd" : "retro"); }
    wick::Path select_world(int world);

    wick::Graphics& graphics_;
    wick::Path assets_;
    bool hd_;
    wick::NameMap<wick::Sheet> sheets_;
    std::optional<WorldArt> world_;
    std::optional<Layers> layers_;
    int world_index_ = 0; // of `world_` and `layers_`
    int layer_reload_count_ = 0;
};

} // namespace lumikins
