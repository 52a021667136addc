#include <wick/io/document.hpp>

#include <wick/core/names.hpp>

#include <fmt/core.h>

#include <set>

namespace wick::yaml {
namespace {

constexpr std::size_t max_value_count = 4'000'000;
constexpr std::size_t max_depth = 32;

} // namespace

std::string Document::format_message(int line, std::string_view cause) const {
    return fmt::format("{}:{}: {}", source, line, cause);
}

DocumentBuilder::DocumentBuilder(std::string source)
    : document_(std::make_shared<Document>(std::move(source))) {}

const Value& DocumentBuilder::add_null(int line) {
    const Value& value = make_value(line, Value::Kind::null);
    attach(value);
    return value;
}

const Value& DocumentBuilder::add_scalar(int line, std::string text, bool is_merge_key) {
    Value& value = make_value(line, Value::Kind::scalar);
    value.expanded_size += text.size() / 64;
    value.text = std::move(text);
    value.is_merge_key = is_merge_key;
    attach(value);
    return value;
}

void DocumentBuilder::add_alias(int line, const Value& value) {
    count_values(line, value.expanded_size);
    attach(value);
}

void DocumentBuilder::begin_collection(int line, Value::Kind kind) {
    if (open_collections_.size() == max_depth)
        fail(line, fmt::format("nested deeper than the limit of {}", max_depth));
    open_collections_.push_back(&make_value(line, kind));
}

const Value& DocumentBuilder::end_collection() {
    Value& value = *open_collections_.back();
    open_collections_.pop_back();
    if (value.kind == Value::Kind::map) resolve_keys(value);
    attach(value);
    return value;
}

Node DocumentBuilder::get_root() const {
    if (!root_) fail(1, "the file is empty");
    return {document_, root_, root_->line, ""};
}

void DocumentBuilder::fail(int line, std::string_view cause) const {
    throw Error(document_->format_message(line, cause));
}

void DocumentBuilder::count_values(int line, std::size_t count) {
    value_count_ += count;
    if (value_count_ > max_value_count)
        fail(line, fmt::format("more than the limit of {} values", max_value_count));
}

Value& DocumentBuilder::make_value(int line, Value::Kind kind) {
    count_values(line, 1);
    return document_->values.emplace_back(Value{kind, line});
}

void DocumentBuilder::attach(const Value& value) {
    if (!open_collections_.empty()) {
        open_collections_.back()->children.push_back(&value);
        open_collections_.back()->expanded_size += value.expanded_size;
    } else if (value.kind != Value::Kind::null) {
        if (root_) fail(value.line, "a second document starts here; a file holds one");
        root_ = &value;
    }
}

void DocumentBuilder::resolve_keys(Value& map) const {
    std::vector<const Value*> pairs, merged_maps;
    std::set<std::string_view> keys;
    const bool is_list_item =
        !open_collections_.empty() && open_collections_.back()->kind == Value::Kind::list;
    for (std::size_t i = 0; i < map.children.size(); i += 2) {
        const Value *key = map.children[i], *value = map.children[i + 1];
        if (key->kind != Value::Kind::scalar)
            fail(key->line, "a key is missing or is not a string; check the commas and brackets");
        if (!keys.insert(key->text).second) {
            const bool may_lack_dash = is_list_item && key->line > map.line;
            fail(key->line, "duplicate key " + in_quotes(key->text) +
                                (may_lack_dash ? "; a new list item must start with '- '" : ""));
        }
        if (key->is_merge_key) {
            merged_maps = value->kind == Value::Kind::list ? value->children : std::vector{value};
        } else {
            pairs.insert(pairs.end(), {key, value});
        }
    }
    for (const Value* other : merged_maps) {
        if (other->kind != Value::Kind::map) fail(other->line, "'<<' can only merge maps");
        for (std::size_t i = 0; i < other->children.size(); i += 2) {
            if (keys.insert(other->children[i]->text).second)
                pairs.insert(pairs.end(), {other->children[i], other->children[i + 1]});
        }
    }
    map.children = std::move(pairs);
}

Node parse(const std::string& text, const std::string& source) {
    try {
        // JSON is a subset of YAML, but yaml-cpp misreads parts of it.
        DocumentBuilder json_builder(source);
        const std::optional<SyntaxError> json_error = read_json(text, json_builder);
        if (!json_error) return json_builder.get_root();

        DocumentBuilder builder(source);
        const std::optional<SyntaxError> yaml_error = read_yaml(text, builder);
        if (!yaml_error) return builder.get_root();
        const bool is_json = equals_ignoring_case(to_utf8(Path(source).extension()), ".json") &&
                             text.starts_with('{');
        const SyntaxError error = is_json ? diagnose_json_error(text, *json_error) : *yaml_error;
        builder.fail(error.line, error.cause);
    } catch (const std::bad_alloc&) {
        throw Error(source + ": too large for the available memory");
    }
}

Node load(const Path& path) {
    return parse(read_file(path, max_file_size), to_utf8(path));
}

} // namespace wick::yaml
