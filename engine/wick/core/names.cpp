#include <wick/core/names.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <numeric>
#include <utility>

namespace wick {
namespace {

constexpr std::size_t max_quoted_length = 60;
constexpr std::size_t max_listed_names = 40;

char to_lower(char letter) {
    return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

/// The Levenshtein distance, ignoring case.
std::size_t edit_distance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : a) {
        std::size_t diagonal = row[0]++;
        for (std::size_t j = 0; j < b.size(); ++j) {
            const std::size_t changed = diagonal + (to_lower(letter) == to_lower(b[j]) ? 0 : 1);
            diagonal = row[j + 1];
            row[j + 1] = std::min({changed, diagonal + 1, row[j] + 1});
        }
    }
    return row.back();
}

/// Removes the leading digits of `text`, and returns them without leading zeros.
std::string_view take_digits(std::string_view& text) {
    const std::string_view digits = text.substr(0, text.find_first_not_of("0123456789"));
    text.remove_prefix(digits.size());
    return digits.substr(std::min(digits.find_first_not_of('0'), digits.size()));
}

std::strong_ordering compare_naturally(std::string_view a, std::string_view b) {
    const auto is_digit = [](char character) { return character >= '0' && character <= '9'; };
    while (!a.empty() && !b.empty()) {
        if (is_digit(a[0]) && is_digit(b[0])) {
            const std::string_view x = take_digits(a), y = take_digits(b);
            if (x != y) return std::pair(x.size(), x) <=> std::pair(y.size(), y);
        } else if (a[0] == b[0]) {
            a.remove_prefix(1);
            b.remove_prefix(1);
        } else {
            break;
        }
    }
    return a <=> b;
}

} // namespace

bool is_naturally_less(std::string_view a, std::string_view b) {
    const std::strong_ordering order = compare_naturally(a, b);
    return std::is_eq(order) ? a < b : std::is_lt(order);
}

bool equals_ignoring_case(std::string_view a, std::string_view b) {
    return std::ranges::equal(a, b, {}, to_lower, to_lower);
}

std::string describe_unknown_name(std::string_view kind, std::string_view name,
                                  std::span<const std::string_view> known) {
    std::string message = fmt::format("unknown {} {}", kind, in_quotes(name));
    if (known.empty()) return message + "; there are none";
    const auto distance = [&](std::string_view other) {
        return edit_distance(name.substr(0, max_quoted_length), other);
    };
    const std::string_view nearest = *std::ranges::min_element(known, {}, distance);
    if (distance(nearest) <= std::min(nearest.size() - 1, 1 + (nearest.size() + 1) / 3)) {
        message += fmt::format("; did you mean '{}'?", nearest);
    }
    if (known.size() > max_listed_names) return message;
    const char* separator = " (known: ";
    for (const std::string_view other : known)
        message.append(std::exchange(separator, ", ")).append(other);
    return message + ')';
}

std::string in_quotes(std::string_view text) {
    if (text.size() <= max_quoted_length) return fmt::format("'{}'", text);
    std::size_t end = max_quoted_length;
    while (end > 0 && (text[end] & 0xc0) == 0x80) --end; // not in the middle of a character
    return fmt::format("'{}...'", text.substr(0, end));
}

} // namespace wick
