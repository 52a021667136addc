#include <wick/core/formatted.hpp>

namespace wick {

void Formatted::append(fmt::string_view pattern, fmt::format_args values) {
    fmt::vformat_to(fmt::appender(text_), pattern, values);
}

} // namespace wick
