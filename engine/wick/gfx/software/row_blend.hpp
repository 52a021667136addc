#pragma once

#include <wick/gfx/software/surface.hpp>

/// The pixel loops that pixman lacks or runs slowly.
namespace wick::software {

/// Takes `count` samples along a line through `texture`. pixman's affine sampler takes four times
/// as long.
void sample_line(const Surface& texture, Vec2 from, Vec2 step, bool linear, Pixel* to, int count);

/// `Blend::multiply`. PIXMAN_OP_MULTIPLY would also draw where the destination is transparent.
void multiply_row(const Pixel* __restrict from, Pixel* __restrict to, int count);

/// Blends the tinted texels that start at `corner` over `area`. For a glyph, pixman's dispatch
/// alone takes longer than this.
void blend_small_rect(const Surface& texture, Int2 corner, Pixel tint, Surface& target,
                      IntRect area);

} // namespace wick::software
