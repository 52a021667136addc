#pragma once

#include <string_view>

namespace wick {

inline constexpr char32_t replacement_character = 0xfffd;

/// Removes the first code point from UTF-8 `text`, which must not be empty, and returns it. An
/// invalid byte yields `replacement_character`.
char32_t pop_code_point(std::string_view& text);

int count_code_points(std::string_view text);

} // namespace wick
