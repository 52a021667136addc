#include <wick/io/json_value.hpp>

#include <wick/core/error.hpp>
#include <wick/core/names.hpp>

#include <fmt/core.h>

#include <charconv>
#include <set>

namespace wick {
namespace {

using Tree = nlohmann::ordered_json;

std::shared_ptr<const Json::Value> make_value(Tree tree) {
    return std::make_shared<const Json::Value>(std::move(tree));
}

std::string serialize(const Tree& tree) {
    return tree.dump(-1, ' ', false, Tree::error_handler_t::replace);
}

/// Collections down to `expanded_depth` levels get a line for each child. nlohmann's own layouts
/// have either no spaces, which YAML needs, or a line for each coordinate.
void append_text(const Tree& tree, int expanded_depth, const std::string& indent,
                 std::string& text) {
    if (!tree.is_structured() || tree.empty()) {
        text += serialize(tree);
        return;
    }
    const bool is_expanded =
        expanded_depth > 0 && (tree.is_object() || tree.front().is_structured());
    const std::string child_indent = is_expanded ? indent + "  " : "";
    text += tree.is_object() ? '{' : '[';
    for (auto child = tree.begin(); child != tree.end(); ++child) {
        if (child != tree.begin()) text += is_expanded ? "," : ", ";
        text += child_indent;
        if (tree.is_object()) text += serialize(child.key()) + ": ";
        append_text(*child, expanded_depth - 1, child_indent, text);
    }
    if (is_expanded) text += indent;
    text += tree.is_object() ? '}' : ']';
}

} // namespace

double widen_by_digits(float number) {
    const std::string digits = fmt::format("{}", number);
    double widened = 0;
    std::from_chars(digits.data(), digits.data() + digits.size(), widened);
    return widened;
}

Json::Json(bool flag) : value_(make_value(flag)) {}
Json::Json(float number) : Json(widen_by_digits(number)) {}
Json::Json(double number) : value_(make_value(number)) {}
Json::Json(std::string_view text) : value_(make_value(text)) {}

Json Json::from_integer(std::int64_t number) {
    return Json(make_value(number));
}

Json Json::from_integer(std::uint64_t number) {
    return Json(make_value(number));
}

Json Json::object(const std::vector<Member>& members) {
    Tree::object_t object;
    object.reserve(members.size());
    std::set<std::string_view> keys;
    for (const auto& [key, value] : members) {
        if (!keys.insert(key).second) throw Error("Json::object: duplicate key " + in_quotes(key));
        object.emplace_back(key, value.value_->tree); // `emplace` would search all earlier keys
    }
    return Json(make_value(std::move(object)));
}

Json Json::list(const std::vector<Json>& items) {
    Tree::array_t array;
    array.reserve(items.size());
    for (const Json& item : items) array.push_back(item.value_->tree);
    return Json(make_value(std::move(array)));
}

std::string Json::text() const {
    std::string text;
    append_text(value_->tree, 0, "", text);
    return text;
}

std::string Json::indented_text() const {
    std::string text;
    append_text(value_->tree, 2, "\n", text);
    return text + '\n';
}

} // namespace wick
