#pragma once

#include <concepts>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace wick {

/// An immutable JSON value to be written. `wick::yaml` reads it back.
///
///     Json::object({{"id", level.id}, {"won", true}, {"steps", Json::list(steps)}}).text()
class Json {
public:
    using Member = std::pair<std::string, Json>;
    /// Defined in json_value.hpp: nlohmann/json takes seconds to compile.
    struct Value;

    template <std::integral Integer>
    Json(Integer number)
        : Json(from_integer(
              std::conditional_t<std::is_signed_v<Integer>, std::int64_t, std::uint64_t>{number})) {
    }
    Json(bool flag);
    /// Infinity and NaN are written as null.
    Json(float number);
    Json(double number);
    /// Bytes that are not UTF-8 are written as U+FFFD.
    Json(std::string_view text);
    Json(const std::string& text) : Json(std::string_view(text)) {}
    Json(const char* text) : Json(std::string_view(text)) {}

    /// Keeps the order of `members`. A duplicate key is an `Error`.
    static Json object(const std::vector<Member>& members);
    static Json list(const std::vector<Json>& items);

    /// On one line.
    std::string text() const;
    /// For people to read: a line for each member, and for each item of a list of objects or lists.
    std::string indented_text() const;

    const Value& get_value() const { return *value_; }

private:
    explicit Json(std::shared_ptr<const Value> value) : value_(std::move(value)) {}
    static Json from_integer(std::int64_t number);
    static Json from_integer(std::uint64_t number);

    std::shared_ptr<const Value> value_;
};

/// The double with the same shortest decimal digits: 0.1 for 0.1F, not 0.10000000149.
double widen_by_digits(float number);

} // namespace wick
