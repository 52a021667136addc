#pragma once

#include <fmt/format.h>

#include <string_view>

namespace wick {

/// As `fmt::format`, for a key or a line that is made in every frame: up to 500 bytes, it allocates
/// nothing.
///
///     app.texts(Formatted("world.{}", name))
class Formatted {
public:
    Formatted() = default;
    template <class... Values>
    explicit Formatted(fmt::format_string<Values...> pattern, Values&&... values) {
        add(pattern, std::forward<Values>(values)...);
    }

    template <class... Values>
    void add(fmt::format_string<Values...> pattern, Values&&... values) {
        append(pattern, fmt::make_format_args(values...));
    }
    bool empty() const { return text_.size() == 0; }
    operator std::string_view() const { return {text_.data(), text_.size()}; }

private:
    /// Not inline: each file that instantiates fmt's formatter takes seconds longer to compile.
    void append(fmt::string_view pattern, fmt::format_args values);

    fmt::memory_buffer text_;
};

} // namespace wick
