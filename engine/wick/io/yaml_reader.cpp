// Builds a document from yaml-cpp's events. Its own tree would accept duplicate keys and alias
// cycles.
#include <wick/io/document.hpp>

#include <utf8.h>
#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/node/node.h> // or clang-tidy takes its declaration in parser.h for our Node
#include <yaml-cpp/parser.h>

#include <map>
#include <sstream>

namespace wick::yaml {
namespace {

class YamlEventHandler : public YAML::EventHandler {
public:
    explicit YamlEventHandler(DocumentBuilder& builder) : builder_(builder) {}

    /// The line of the last scalar, if that is quoted and ends in white space.
    std::optional<int> possibly_unclosed_quote_line;

    void OnDocumentStart(const YAML::Mark& mark) override {
        constexpr int max_document_count =
            8; // after a stray comma, yaml-cpp reports empty ones for ever
        if (++document_count_ > max_document_count)
            throw YAML::ParserException(mark, "stray text, such as a lone comma");
    }
    void OnDocumentEnd() override {}

    void OnNull(const YAML::Mark& mark, YAML::anchor_t anchor) override {
        set_anchor(anchor, builder_.add_null(mark.line + 1));
    }

    void OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) override {
        const auto found = anchors_.find(anchor);
        if (found == anchors_.end())
            builder_.fail(mark.line + 1, "an alias inside the value that it names");
        builder_.add_alias(mark.line + 1, *found->second);
    }

    void OnScalar(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                  const std::string& text) override {
        if (!utf8::is_valid(text.begin(), text.end()))
            throw YAML::ParserException(mark, std::string(invalid_utf8_cause));
        const bool is_suspect = tag == "!" && (text.ends_with(' ') || text.ends_with('\n'));
        possibly_unclosed_quote_line = is_suspect ? std::optional(mark.line + 1) : std::nullopt;
        set_anchor(anchor, builder_.add_scalar(mark.line + 1, text, text == "<<" && tag != "!"));
    }

    void OnSequenceStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                         YAML::EmitterStyle::value /*style*/) override {
        begin_collection(mark, Value::Kind::list, anchor);
    }
    void OnSequenceEnd() override { end_collection(); }

    void OnMapStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                    YAML::EmitterStyle::value /*style*/) override {
        begin_collection(mark, Value::Kind::map, anchor);
    }
    void OnMapEnd() override { end_collection(); }

private:
    void set_anchor(YAML::anchor_t anchor, const Value& value) {
        if (anchor != YAML::NullAnchor) anchors_[anchor] = &value;
    }

    void begin_collection(const YAML::Mark& mark, Value::Kind kind, YAML::anchor_t anchor) {
        builder_.begin_collection(mark.line + 1, kind);
        open_anchors_.push_back(anchor);
    }

    void end_collection() {
        set_anchor(open_anchors_.back(), builder_.end_collection());
        open_anchors_.pop_back();
    }

    DocumentBuilder& builder_;
    std::vector<YAML::anchor_t> open_anchors_;
    std::map<YAML::anchor_t, const Value*> anchors_;
    int document_count_ = 0;
};

std::optional<SyntaxError> run_parser(const std::string& text, YamlEventHandler& handler) {
    try {
        std::istringstream stream(text);
        YAML::Parser parser(stream);
        while (parser.HandleNextDocument(handler)) {
        }
        return {};
    } catch (const YAML::Exception& error) {
        return SyntaxError{std::max(error.mark.line, 0) + 1, error.msg};
    }
}

/// yaml-cpp silently lets an open quote swallow the rest of a file that ends in a line break. It
/// notices if anything follows that: "##" is whole characters in both UTF-8 and UTF-16.
bool ends_inside_quotes(const std::string& text) {
    DocumentBuilder discarded("");
    YamlEventHandler handler(discarded);
    try {
        const std::optional<SyntaxError> error = run_parser(text + "##", handler);
        return error && error->cause == YAML::ErrorMsg::EOF_IN_SCALAR;
    } catch (const Error&) {
        return false; // the suffix was read as a value, so it lay outside any quotes
    }
}

/// A carriage return alone ends a line in YAML, but not in yaml-cpp.
std::string convert_carriage_returns(std::string text) {
    if (text.contains('\0')) return text; // in UTF-16 that byte may be half of a character
    for (std::size_t i = 0; i < text.size(); ++i) {
        if (text[i] == '\r' && text[i + 1] != '\n') text[i] = '\n';
    }
    return text;
}

} // namespace

std::optional<SyntaxError> read_yaml(const std::string& text, DocumentBuilder& builder) {
    const std::string lines = convert_carriage_returns(text);
    YamlEventHandler handler(builder);
    if (const std::optional<SyntaxError> error = run_parser(lines, handler))
        return diagnose_yaml_error(lines, *error);
    if (handler.possibly_unclosed_quote_line && ends_inside_quotes(lines))
        return SyntaxError{*handler.possibly_unclosed_quote_line,
                           std::string(unclosed_quote_cause)};
    return {};
}

} // namespace wick::yaml
