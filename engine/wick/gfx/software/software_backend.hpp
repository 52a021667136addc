#pragma once

#include <wick/gfx/backend.hpp>

namespace wick::software {

/// The CPU back end, built on pixman.
std::unique_ptr<Backend> make_backend();

/// A texture for that back end that does not own its `pixels`. `stride` is in pixels.
std::shared_ptr<Texture> wrap_in_texture(Pixel* pixels, Int2 size, int stride);

} // namespace wick::software
