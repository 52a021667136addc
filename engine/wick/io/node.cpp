
#include <wick/core/names.hpp>
#include <wick/io/document.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <cfloat>
#include <charconv>
#include <climits>
#include <cmath>

namespace wick::yaml {
namespace {

using Kind = Value::Kind;

/// Decimal in every locale, so that 010 is ten.
std::optional<double> parse_number(std::string_view text) {
    if (text.starts_with('+')) text.remove_prefix(1);
    double number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (error != std::errc() || end != text.data() + text.size() || !std::isfinite(number))
        return {};
    return number;
}

std::optional<double> parse_integer(std::string_view text) {
    // 1.000 is a thousand in much of the world, so it is not taken for one.
    const std::size_t point = text.find('.');
    if (point != std::string_view::npos && text.size() - point == 4) return {};
    const auto number = parse_number(text);
    return number && *number == std::floor(*number) ? number : std::nullopt;
}

std::string_view trim_spaces(std::string_view text) {
    text.remove_prefix(std::min(text.find_first_not_of(' '), text.size()));
    return text.substr(0, text.find_last_not_of(' ') + 1);
}

auto matches_name(std::string_view name) {
    return [name](std::string_view other) { return equals_ignoring_case(name, other); };
}

} // namespace

Node::Node(std::shared_ptr<const Document> document, const Value* value, int line, std::string key)
    : document_(std::move(document)), value_(value), line_(line), key_(std::move(key)) {}

Node::operator bool() const {
    return value_ && value_->kind != Kind::null;
}

bool Node::is_list() const {
    return value_ && value_->kind == Kind::list;
}

bool Node::is_map() const {
    return value_ && value_->kind == Kind::map;
}

bool Node::is_integer() const {
    return value_ && parse_integer(trim_spaces(value_->text));
}

Node Node::required() const {
    if (!value_) fail(fmt::format("the key {} is missing", in_quotes(key_)));
    return *this;
}

Node Node::format(int max_version) const {
    const Node number = (*this)["format"];
    if (const int found = number.integer({1, INT_MAX}, 1); found > max_version) {
        throw NewerFormat(document_->format_message(
            number.line_, fmt::format("format {} is from a newer release; this one reads up to {}",
                                      found, max_version)));
    }
    return *this;
}

Node Node::keys(std::span<const std::string_view> known) const {
    std::vector<bool> seen(known.size());
    for (const Node& entry : entries()) {
        const auto found = std::ranges::find_if(known, matches_name(entry.key_));
        if (found == known.end()) {
            entry.fail(describe_missing_space(entry.key_)
                           .value_or(describe_unknown_name("key", entry.key_, known)));
        }
        if (seen[found - known.begin()]) entry.fail("duplicate key " + in_quotes(entry.key_));
        seen[found - known.begin()] = true;
    }
    return *this;
}

Node Node::keys(std::initializer_list<std::string_view> known) const {
    return keys(std::span(known.begin(), known.size()));
}

Node Node::operator[](std::string_view key) const {
    const auto pairs = get_children(true);
    Node found{document_, nullptr, line_, std::string(key)};
    int match_count = 0;
    for (std::size_t i = 0; i < pairs.size(); i += 2) {
        if (!equals_ignoring_case(pairs[i]->text, key)) continue;
        found.value_ = pairs[i + 1];
        found.line_ = pairs[i]->line;
        if (pairs[i]->text == key) return found;
        ++match_count;
    }
    if (match_count > 1) found.fail("duplicate key " + in_quotes(key) + ", in another letter case");
    return found;
}

std::vector<Node> Node::entries() const {
    const auto pairs = get_children(true);
    std::vector<Node> nodes;
    for (std::size_t i = 0; i < pairs.size(); i += 2) {
        nodes.emplace_back(document_, pairs[i + 1], pairs[i]->line, pairs[i]->text);
    }
    return nodes;
}

std::vector<Node> Node::items() const {
    std::vector<Node> nodes;
    for (const Value* item : get_children(false))
        nodes.emplace_back(document_, item, item->line, key_);
    return nodes;
}

std::vector<Node> Node::items(Range<int> count) const {
    if (count.low > 0) required();
    const auto size = std::ssize(get_children(false));
    if (size < count.low || size > count.high) {
        fail(fmt::format("{} must have {} items, not {}", in_quotes(key_),
                         count.low == count.high ? std::to_string(count.low)
                                                 : fmt::format("{} to {}", count.low, count.high),
                         size));
    }
    return items();
}

std::string Node::text(std::optional<std::string_view> fallback) const {
    return !*this && fallback ? std::string(*fallback) : get_scalar("text");
}

int Node::integer(Range<int> range, std::optional<int> fallback) const {
    if (!*this && fallback) return *fallback;
    const auto number = parse_integer(trim_spaces(get_scalar("a whole number")));
    if (!number || *number < range.low || *number > range.high) {
        fail_expecting(fmt::format("a whole number from {} to {}", range.low, range.high));
    }
    return static_cast<int>(*number);
}

float Node::number(Range<float> range, std::optional<float> fallback) const {
    if (!*this && fallback) return *fallback;
    const auto number = parse_number(trim_spaces(get_scalar("a number")));
    const bool fits = number && std::abs(*number) <= FLT_MAX * (1 + 2e-8);
    const float rounded = fits ? static_cast<float>(*number) : 0;
    if (!fits || rounded < range.low || rounded > range.high)
        fail_expecting(fmt::format("a number from {} to {}", range.low, range.high));
    // 1e20 is no float either, but it is the shortest spelling of one.
    if (*number == std::floor(*number) && *number != rounded && *number != widen_by_digits(rounded))
        fail_expecting(fmt::format("a number that a float holds exactly, such as {:.0f}", rounded));
    return rounded;
}

double Node::precise_number(Range<double> range, std::optional<double> fallback) const {
    if (!*this && fallback) return *fallback;
    const auto number = parse_number(trim_spaces(get_scalar("a number")));
    if (!number || *number < range.low || *number > range.high)
        fail_expecting(fmt::format("a number from {} to {}", range.low, range.high));
    return *number;
}

bool Node::flag(std::optional<bool> fallback) const {
    if (!*this && fallback) return *fallback;
    const auto is_one_of = [&](std::initializer_list<std::string_view> spellings) {
        return std::ranges::any_of(spellings,
                                   matches_name(trim_spaces(get_scalar("true or false"))));
    };
    if (is_one_of({"true", "yes", "on"})) return true;
    if (is_one_of({"false", "no", "off"})) return false;
    fail_expecting("true or false");
}

Json Node::json() const {
    if (is_list()) {
        std::vector<Json> list;
        for (const Node& item : items()) list.push_back(item.json());
        return Json::list(list);
    }
    if (!is_map()) return text();
    std::vector<Json::Member> members;
    for (const Node& entry : entries()) {
        if (entry) members.emplace_back(entry.key(), entry.json());
    }
    return Json::object(members);
}

void Node::fail(std::string_view cause) const {
    throw Error(document_->format_message(line_, cause));
}

const std::string& Node::get_scalar(std::string_view expected) const {
    if (!value_) required();
    if (value_->kind != Kind::scalar) fail_expecting(expected);
    return value_->text;
}

std::size_t Node::find_index(std::span<const std::string_view> names) const {
    const std::string_view name = trim_spaces(get_scalar("a name"));
    const auto found = std::ranges::find_if(names, matches_name(name));
    if (found == names.end()) fail(describe_unknown_name(key_, name, names));
    return found - names.begin();
}

std::span<const Value* const> Node::get_children(bool expects_map) const {
    if (!value_ || value_->kind == Kind::null) return {};
    if (value_->kind == (expects_map ? Kind::map : Kind::list)) return value_->children;
    if (const auto cause = describe_missing_space(value_->text); cause && expects_map) fail(*cause);
    if (is_map()) {
        throw Error(document_->format_message(
            value_->line,
            fmt::format("{} must be a list, not a map; start each item with '- ', or put the "
                        "items in [ ]",
                        key_.empty() ? "the file" : in_quotes(key_))));
    }
    fail_expecting(expects_map ? "a map of keys and values" : "a list");
}

void Node::fail_expecting(std::string_view expected) const {
    const std::string found = value_->kind == Kind::scalar ? in_quotes(value_->text)
                              : is_list()                  ? "a list"
                              : is_map()                   ? "a map"
                                                           : "empty";
    fail(fmt::format("{} must be {}, not {}", key_.empty() ? "the file" : in_quotes(key_), expected,
                     found));
}

} // namespace wick::yaml
