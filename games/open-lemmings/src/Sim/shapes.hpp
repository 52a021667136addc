#pragma once

#include <Sim/level.hpp>

#include <wick/core/function_ref.hpp>

namespace lumikins {

/// Receives the pixels of row `y` from `left` up to, but not including, `right`.
using SpanSink = wick::FunctionRef<void(int y, int left, int right)>;

/// Emits the pixels whose centers are inside `shape`, clipped to a level of `width`. Spans may
/// overlap. Coordinates address pixel corners, so x -> width - x is an exact mirror.
void rasterize(const Shape& shape, int width, SpanSink sink);

/// An upper bound on the cost of `rasterize`, in pixels.
std::int64_t estimate_raster_cost(const Shape& shape, int width);

} // namespace lumikins
