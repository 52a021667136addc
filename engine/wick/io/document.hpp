#pragma once

#include <wick/io/yaml.hpp>

#include <deque>

/// The tree behind `yaml::Node`, which the YAML and JSON readers both build.
namespace wick::yaml {

struct Value {
    enum class Kind { null, scalar, list, map };

    Kind kind;
    int line;
    std::string text{};
    std::vector<const Value*> children{}; ///< in a map, keys and values alternate
    std::size_t expanded_size = 1;        ///< the values within, with aliases expanded
    bool is_merge_key = false;            ///< YAML's unquoted `<<`
};

struct Document {
    std::string source;
    std::deque<Value> values;

    /// "SOURCE:LINE: CAUSE"
    std::string format_message(int line, std::string_view cause) const;
};

/// Builds a document from a parser's events, and enforces the limits.
class DocumentBuilder {
public:
    explicit DocumentBuilder(std::string source);

    const Value& add_null(int line);
    const Value& add_scalar(int line, std::string text, bool is_merge_key = false);
    /// Adds an existing value again.
    void add_alias(int line, const Value& value);
    void begin_collection(int line, Value::Kind kind);
    /// Refuses a map with duplicate keys. `<<: *other` is replaced by
    /// the keys of `other` that the map lacks.
    const Value& end_collection();

    Node get_root() const;
    [[noreturn]] void fail(int line, std::string_view cause) const;

private:
    void count_values(int line, std::size_t count);
    Value& make_value(int line, Value::Kind kind);
    void attach(const Value& value);
    void resolve_keys(Value& map) const;

    std::shared_ptr<Document> document_;
    std::vector<Value*> open_collections_;
    const Value* root_ = nullptr;
    std::size_t value_count_ = 0;
};

struct SyntaxError {
    int line;
    std::string cause;
};

inline constexpr std::string_view binary_data_cause =
    "this is not text: the file is damaged, or of another kind";

inline constexpr std::string_view invalid_utf8_cause =
    "this text is not Unicode; save the file as UTF-8";
inline constexpr std::string_view unclosed_quote_cause = "a quote on this line is never closed";

int get_line_at(std::string_view text, std::size_t offset);
/// The message for an `entry` such as "width:480", or nothing if it does not have that form.
std::optional<std::string> describe_missing_space(std::string_view entry);

/// Each feeds `text` to `builder`, and returns an error if `text` is not in its language.
std::optional<SyntaxError> read_json(std::string_view text, DocumentBuilder& builder);
std::optional<SyntaxError> read_yaml(const std::string& text, DocumentBuilder& builder);

/// Each finds the true line and cause of an error that its parser has reported for `text`.
SyntaxError diagnose_json_error(std::string_view text, const SyntaxError& reported);
SyntaxError diagnose_yaml_error(std::string_view text, const SyntaxError& reported);

} // namespace wick::yaml
