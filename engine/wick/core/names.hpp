#pragma once

#include <functional>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace wick {

/// A map by name, in which looking up a `string_view` allocates nothing.
template <class Value>
using NameMap = std::map<std::string, Value, std::less<>>;

template <class Value>
std::vector<std::string_view> get_names(const NameMap<Value>& table) {
    std::vector<std::string_view> names;
    names.reserve(table.size());
    for (const auto& entry : table) names.emplace_back(entry.first);
    return names;
}

/// Equality that ignores the case of ASCII letters.
bool equals_ignoring_case(std::string_view a, std::string_view b);

/// Orders names with runs of digits compared as numbers, so that "2" precedes "10".
bool is_naturally_less(std::string_view a, std::string_view b);

/// A message such as "unknown key 'widht'; did you mean 'width'? (known: width, height)".
std::string describe_unknown_name(std::string_view kind, std::string_view name,
                                  std::span<const std::string_view> known);

/// `text` in quotes for a message, truncated if it is long.
std::string in_quotes(std::string_view text);

} // namespace wick
