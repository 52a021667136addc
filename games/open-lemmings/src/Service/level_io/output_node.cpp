#include <Service/level_io/output_node.hpp>

#include <wick/core/names.hpp>

#include <algorithm>

namespace lumikins {

OutputNode OutputNode::make_list(std::vector<OutputNode> items) {
    OutputNode list(Kind::list);
    list.children_ = std::move(items);
    return list;
}

OutputNode& OutputNode::add(std::string_view key, OutputNode value) {
    value.key_ = key;
    append(std::move(value));
    return *this;
}

std::string OutputNode::to_yaml(int indent) const {
    std::string output;
    for (const OutputNode& entry : children_) {
        output.append(indent, ' ').append(format_yaml_scalar(entry.key_)).append(":");
        const auto has_children = [&](Kind kind, Kind child_kind) {
            return entry.kind_ == kind && !entry.children_.empty() &&
                   entry.children_.front().kind_ == child_kind;
        };
        if (has_children(Kind::map, Kind::list)) {
            output.append("\n").append(entry.to_yaml(indent + 2));
            continue;
        }
        if (has_children(Kind::list, Kind::map)) {
            for (const OutputNode& item : entry.children_) {
                output.append("\n").append(indent + 2, ' ').append("- ");
                item.write_flow_style(output);
            }
        } else {
            output += ' ';
            entry.write_flow_style(output);
        }
        output += '\n';
    }
    return output;
}

void OutputNode::write_flow_style(std::string& output) const {
    switch (kind_) {
    case Kind::integer: output += std::to_string(number_); return;
    case Kind::boolean: output += number_ != 0 ? "true" : "false"; return;
    case Kind::string: output += format_yaml_scalar(text_); return;
    case Kind::list:
    case Kind::map: break;
    }
    output += kind_ == Kind::map ? '{' : '[';
    for (const OutputNode& child : children_) {
        if (&child != &children_.front()) output += ", ";
        if (kind_ == Kind::map) output.append(format_yaml_scalar(child.key_)).append(": ");
        child.write_flow_style(output);
    }
    output += kind_ == Kind::map ? '}' : ']';
}

wick::Json OutputNode::to_json() const {
    if (kind_ == Kind::integer) return number_;
    if (kind_ == Kind::boolean) return number_ != 0;
    if (kind_ == Kind::string) return text_;
    if (kind_ == Kind::list) {
        std::vector<wick::Json> items;
        items.reserve(children_.size());
        for (const OutputNode& child : children_) items.push_back(child.to_json());
        return wick::Json::list(items);
    }
    std::vector<wick::Json::Member> members;
    members.reserve(children_.size());
    for (const OutputNode& child : children_) members.emplace_back(child.key_, child.to_json());
    return wick::Json::object(members);
}

std::string format_yaml_scalar(const std::string& text) {
    const auto is_letter = [](char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'); };
    const auto is_safe = [&](char c) {
        return is_letter(c) || std::string_view("0123456789 -_.,'!?").contains(c);
    };
    const bool is_plain = !text.empty() && is_letter(text.front()) && text.back() != ' ' &&
                          std::ranges::all_of(text, is_safe) &&
                          !wick::equals_ignoring_case(text, "null");
    return is_plain ? text : wick::Json(text).text();
}

} // namespace lumikins
