#pragma once

#include <wick/gfx/backend.hpp>

#include <optional>

namespace wick {

/// A texture atlas: shelf-packs small images into shared pages, and reuses released regions. A page
/// is narrow, so that a sparsely filled shelf wastes little, and doubles its height as it fills.
class Atlas {
public:
    static constexpr int max_region_size = 260;

    struct Region {
        std::shared_ptr<Texture> texture; ///< the region stays allocated while a copy exists
        IntRect area;
    };

    explicit Atlas(Backend& backend)
        : backend_(backend), page_size_(backend.get_texture_layout().atlas_page_size) {}

    Region allocate(Int2 size);
    /// Frees the released regions. No pending draw list may refer to them.
    void reclaim_released();

private:
    struct Shelf {
        int y, height;
        std::vector<IntRect> free_areas; // sorted by x
    };
    struct Page {
        std::shared_ptr<Texture> texture;
        std::vector<Shelf> shelves{};
        std::vector<IntRect> released_areas{};
    };

    std::optional<IntRect> allocate_in_page(Page& page, Int2 size) const;
    void free_area(Page& page, IntRect area) const;

    Backend& backend_;
    Int2 page_size_;
    std::vector<std::shared_ptr<Page>> pages_;
};

} // namespace wick
