#pragma once

#include <cstdint>

namespace lumikins {

/// A unit of work is about the cost of moving one walker by one tick. Limits are stated in work
/// rather than time, so that results are deterministic. These are the rates of a slow core.
inline constexpr std::int64_t work_per_microsecond = 100, work_per_second = 100'000'000;

} // namespace lumikins
