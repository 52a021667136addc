#include <Service/art.hpp>

namespace lumikins {

void Art::set_hd(bool hd) {
    if (std::exchange(hd_, hd) == hd) return;
    sheets_.clear();
    world_.reset();
    layers_.reset();
}

const wick::Sheet& Art::get_sheet(std::string_view name) {
    auto found = sheets_.find(name);
    if (found == sheets_.end()) {
        found = sheets_.emplace(name, wick::Sheet(graphics_, (directory() / name).concat(".yaml")))
                    .first;
    }
    return found->second;
}

const WorldArt& Art::get_world_art(int world) {
    if (world_ && world_index_ == world) return *world_;
    const wick::Path world_directory = select_world(world);
    return world_.emplace(WorldArt{{graphics_, world_directory / "props.yaml"},
                                   {graphics_, world_directory / "scenery.yaml"}});
}

Layers& Art::get_layers(int world, float pixels_per_unit) {
    const float full_scale = scale(),
                requested_scale = std::clamp(pixels_per_unit, 1.0F, full_scale);
    const bool is_loaded = layers_ && world_index_ == world;
    if (is_loaded && layers_->get_stored_scale() >= requested_scale) return *layers_;
    // The second reload uses the full resolution, or enlarging a window would reload on every
    // frame.
    layer_reload_count_ = is_loaded ? layer_reload_count_ + 1 : 0;
    return layers_.emplace(graphics_, select_world(world), scale(),
                           layer_reload_count_ > 1 ? full_scale : requested_scale);
}

/// Unloads any other world's images, and returns the directory of `world`.
wick::Path Art::select_world(int world) {
    if (std::exchange(world_index_, world) != world) {
        world_.reset();
        layers_.reset();
    }
    return directory() / "worlds" / world_names[world];
}

std::vector<wick::Path> Art::list_files(int world) const {
    auto files = wick::list_files(directory() / "worlds" / world_names[world], {".webp", ".yaml"});
    files.append_range(wick::list_files(directory(), {".webp"}));
    return files;
}

} // namespace lumikins
