#include <wick/io/document.hpp>
#include <wick/io/json_value.hpp>

#include <algorithm>

namespace wick::yaml {
namespace {

using JsonTree = nlohmann::ordered_json;

/// nlohmann reports no line with its events, so its input iterator counts them.
struct LineCountingIterator {
    using iterator_category = std::input_iterator_tag;
    using value_type = char;
    using difference_type = std::ptrdiff_t;
    using pointer = const char*;
    using reference = const char&;

    struct Lines {
        int current = 1, of_last_token = 1;
    };

    std::string_view::const_iterator position;
    Lines* lines;

    reference operator*() const { return *position; }
    bool operator==(const LineCountingIterator&) const = default;
    LineCountingIterator& operator++() {
        const char character = *position++;
        if (character == '\n') ++lines->current;
        if (character > ' ') lines->of_last_token = lines->current;
        return *this;
    }
};

/// nlohmann's SAX interface.
struct JsonEventHandler {
    DocumentBuilder& builder;
    const int& line;
    std::optional<SyntaxError> error{};

    bool null() { return builder.add_null(line), true; }
    bool boolean(bool flag) { return string(flag ? "true" : "false"); }
    bool number_integer(std::int64_t number) { return string(std::to_string(number)); }
    bool number_unsigned(std::uint64_t number) { return string(std::to_string(number)); }
    bool number_float(double /*number*/, std::string digits) {
        std::ranges::replace(digits, ',', '.'); // nlohmann substitutes the locale's decimal point
        return string(digits);
    }
    bool string(const std::string& text) { return builder.add_scalar(line, text), true; }
    bool key(const std::string& text) { return string(text); }
    static bool binary(const JsonTree::binary_t& /*bytes*/) { return false; }
    bool start_object(std::size_t /*size*/) {
        return builder.begin_collection(line, Value::Kind::map), true;
    }
    bool start_array(std::size_t /*size*/) {
        return builder.begin_collection(line, Value::Kind::list), true;
    }
    bool end_object() { return builder.end_collection(), true; }
    bool end_array() { return end_object(); }

    bool parse_error(std::size_t /*offset*/, const std::string& /*token*/,
                     const std::exception& exception) {
        // "[json.exception.parse_error.101] parse error at line 1, column 2: CAUSE"
        const std::string_view message = exception.what();
        const std::size_t colon = message.find(": ");
        constexpr std::size_t max_cause_length =
            200; // it quotes the token, which may be the whole file
        error = {line, std::string(message.substr(colon == message.npos ? 0 : colon + 2,
                                                  max_cause_length))};
        return false;
    }
};

void add_tree(const JsonTree& tree, DocumentBuilder& builder) {
    constexpr int line = 1;
    if (tree.is_structured()) {
        builder.begin_collection(line, tree.is_object() ? Value::Kind::map : Value::Kind::list);
        for (auto child = tree.begin(); child != tree.end(); ++child) {
            if (tree.is_object()) builder.add_scalar(line, child.key());
            add_tree(*child, builder);
        }
        builder.end_collection();
    } else {
        builder.add_scalar(line, tree.is_string() ? tree.get<std::string>() : tree.dump());
    }
}

} // namespace

std::optional<SyntaxError> read_json(std::string_view text, DocumentBuilder& builder) {
    // nlohmann takes a null byte for the end of its input, and would ignore what follows.
    if (const std::size_t offset = text.find('\0'); offset != text.npos)
        return SyntaxError{get_line_at(text, offset), std::string(binary_data_cause)};
    LineCountingIterator::Lines lines;
    JsonEventHandler handler{builder, lines.of_last_token};
    constexpr bool strict = true, ignore_comments = true;
    JsonTree::sax_parse(LineCountingIterator{text.begin(), &lines},
                        LineCountingIterator{text.end(), &lines}, &handler,
                        JsonTree::input_format_t::json, strict, ignore_comments);
    return handler.error;
}

Node to_node(const Json& json, const std::string& source) {
    DocumentBuilder builder(source);
    add_tree(json.get_value().tree, builder);
    return builder.get_root();
}

} // namespace wick::yaml
