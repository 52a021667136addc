#pragma once

#include <wick/core/error.hpp>
#include <wick/io/json.hpp>
#include <wick/platform/files.hpp>

#include <climits> // for ranges such as {0, INT_MAX}
#include <initializer_list>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

/// The one reader of YAML and JSON. It is strict: invalid input is an `Error` that names the file,
/// the line and the cause.
///
///     const yaml::Node level = yaml::load(path).format(1).keys({"format", "width", "pools"});
///     const int width = level["width"].integer({480, 8192}); // required
///     const int seed = level["seed"].integer({0, 999}, 0);   // 0 if it is missing or null
///     for (const yaml::Node& pool : level["pools"].items()) ...
namespace wick::yaml {

struct Document;
struct Value;

inline constexpr std::size_t max_file_size = std::size_t{32} << 20;

/// Both bounds are inclusive.
template <class Number>
struct Range {
    Number low, high;
};

/// The file was written by a later release than this one.
class NewerFormat : public Error {
public:
    using Error::Error;
};

/// A value in a document, or the position of a missing one.
class Node {
public:
    Node(std::shared_ptr<const Document> document, const Value* value, int line, std::string key);

    /// Whether the value is present and not null.
    explicit operator bool() const;
    bool is_list() const;
    bool is_map() const;
    bool is_integer() const;

    /// Fails if the key is missing.
    Node required() const;
    /// Checks this map's `format`, which defaults to 1. Call it before `keys`.
    Node format(int max_version) const;
    /// Checks that this map has only `known` keys, in any letter case.
    Node keys(std::span<const std::string_view> known) const;
    Node keys(std::initializer_list<std::string_view> known) const;

    /// This map's value for `key`, or else for the one key that differs from it only in case.
    Node operator[](std::string_view key) const;
    /// A map's values in order, each with its `key()`. Empty if the map is missing or null.
    std::vector<Node> entries() const;
    /// A list's items. Empty if the list is missing or null.
    std::vector<Node> items() const;
    /// The items of a list whose size must be within `count`.
    std::vector<Node> items(Range<int> count) const;

    // Each of these fails for a missing or null value, unless it is given a fallback.
    std::string text(std::optional<std::string_view> fallback = {}) const;
    int integer(Range<int> range, std::optional<int> fallback = {}) const;
    /// Refuses an integer that a float would round: use `precise_number` for those.
    float number(Range<float> range, std::optional<float> fallback = {}) const;
    double precise_number(Range<double> range, std::optional<double> fallback = {}) const;
    bool flag(std::optional<bool> fallback = {}) const;
    /// The enumerator whose value is the index of the text in `names`, in any letter case.
    template <class Enum>
    Enum choice(std::span<const std::string_view> names, std::optional<Enum> fallback = {}) const {
        return !*this && fallback ? *fallback : static_cast<Enum>(find_index(names));
    }

    /// The value as JSON with each scalar as a string, without the members that are null.
    Json json() const;

    const std::string& key() const { return key_; }
    int line() const { return line_; }
    /// Throws an `Error` with this value's file and line.
    [[noreturn]] void fail(std::string_view cause) const;

private:
    const std::string& get_scalar(std::string_view expected) const;
    std::size_t find_index(std::span<const std::string_view> names) const;
    std::span<const Value* const> get_children(bool expects_map) const;
    [[noreturn]] void fail_expecting(std::string_view expected) const;

    std::shared_ptr<const Document> document_;
    const Value* value_;
    int line_;
    std::string key_;
};

Node load(const Path& path);

/// Reads YAML or JSON text. Errors name `source` as their file.
Node parse(const std::string& text, const std::string& source);

/// Reads a value directly, without serializing it.
Node to_node(const Json& json, const std::string& source);

} // namespace wick::yaml
