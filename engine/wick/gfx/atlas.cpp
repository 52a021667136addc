#include <wick/gfx/atlas.hpp>

namespace wick {

Atlas::Region Atlas::allocate(Int2 size) {
    for (std::size_t i = 0;; ++i) {
        if (i == pages_.size()) {
            pages_.push_back(std::make_shared<Page>(
                Page{backend_.create_texture({page_size_.x, page_size_.y / 16})}));
            pages_.back()->texture->is_atlas_page = true;
        }
        if (const std::optional<IntRect> area = allocate_in_page(*pages_[i], size)) {
            const auto release = [page = pages_[i], area](Texture*) {
                page->released_areas.push_back(*area);
            };
            return {{pages_[i]->texture.get(), release}, *area};
        }
    }
}

void Atlas::reclaim_released() {
    for (const auto& page : pages_) {
        for (const IntRect area : page->released_areas) free_area(*page, area);
        page->released_areas.clear();
    }
}

std::optional<IntRect> Atlas::allocate_in_page(Page& page, Int2 size) const {
    // Heights are rounded up to a few classes, so that regions share shelves.
    const int height_step = size.y <= 64 ? 8 : size.y <= 192 ? 16 : max_region_size;
    const int height = (size.y + height_step - 1) / height_step * height_step;
    for (Shelf& shelf : page.shelves) {
        if (shelf.height < height || shelf.height > height + height / 4) continue;
        const auto gap =
            std::ranges::find_if(shelf.free_areas, [&](IntRect area) { return area.w >= size.x; });
        if (gap == shelf.free_areas.end()) continue;
        const IntRect area = IntRect::at(gap->corner(), size);
        gap->x += size.x;
        gap->w -= size.x;
        if (gap->w == 0) shelf.free_areas.erase(gap);
        return area;
    }
    int top = 0;
    auto next_shelf = page.shelves.begin();
    for (; next_shelf != page.shelves.end() && next_shelf->y - top < height; ++next_shelf) {
        top = next_shelf->y + next_shelf->height;
    }
    if (top + height > page_size_.y) return {};
    int page_height = page.texture->size().y;
    while (page_height < top + height) page_height *= 2;
    if (page_height > page.texture->size().y) page.texture->grow_to_height(page_height);
    page.shelves.insert(next_shelf, {top, height, {{size.x, top, page_size_.x - size.x, height}}});
    return IntRect::at({0, top}, size);
}

void Atlas::free_area(Page& page, IntRect area) const {
    const auto shelf = std::ranges::find(page.shelves, area.y, &Shelf::y);
    std::vector<IntRect>& free_areas = shelf->free_areas;
    std::erase_if(free_areas, [&](IntRect gap) {
        const bool adjacent = gap.right() == area.x || area.right() == gap.x;
        if (adjacent) area = area.joined(gap);
        return adjacent;
    });
    if (area.w == page_size_.x) {
        page.shelves.erase(shelf);
    } else {
        free_areas.insert(std::ranges::upper_bound(free_areas, area.x, {}, &IntRect::x), area);
    }
}

} // namespace wick
