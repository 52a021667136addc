#pragma once

#include <wick/io/json.hpp>

#include <string>
#include <string_view>
#include <vector>

namespace lumikins {

/// A node of a document to be written as YAML or JSON, so that a writer lists its fields once for
/// both formats.
class OutputNode {
public:
    OutputNode(int number) : kind_(Kind::integer), number_(number) {}
    OutputNode(bool flag) : kind_(Kind::boolean), number_(flag) {}
    OutputNode(std::string_view text) : kind_(Kind::string), text_(text) {}
    OutputNode(const std::string& text) : OutputNode(std::string_view(text)) {}
    OutputNode(const char* text) : OutputNode(std::string_view(text)) {}

    static OutputNode make_list(std::vector<OutputNode> items = {});
    static OutputNode make_map() { return OutputNode(Kind::map); }

    /// Appends an item to a list.
    void append(OutputNode item) { children_.push_back(std::move(item)); }
    /// Appends an entry to a map.
    OutputNode& add(std::string_view key, OutputNode value);

    /// Formats a map in block style. A list of maps has one item per line, in flow style.
    std::string to_yaml(int indent = 0) const;
    wick::Json to_json() const;

private:
    enum class Kind { integer, boolean, string, list, map };

    explicit OutputNode(Kind kind) : kind_(kind) {}

    void write_flow_style(std::string& output) const;

    Kind kind_;
    int number_ = 0;
    std::string text_;
    std::string key_; // in the parent map
    std::vector<OutputNode> children_;
};

/// Formats `text` as the value of a block-style YAML map entry, quoted only if necessary.
std::string format_yaml_scalar(const std::string& text);

} // namespace lumikins
