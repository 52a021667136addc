// A parser reports where it gave up, often lines after the mistake, and in terms such as "illegal
// map value". This looks for the mistake. It runs only after parsing has failed.
#include <wick/io/document.hpp>

#include <wick/core/names.hpp>

#include <fmt/core.h>
#include <utf8.h>
#include <yaml-cpp/exceptions.h>

#include <algorithm>
#include <cctype>
#include <ranges>

namespace wick::yaml {
namespace {

constexpr std::size_t not_found = std::string_view::npos;

/// Follows quotes, comments and brackets through the text, to find the first fault among them.
class PunctuationChecker {
public:
    explicit PunctuationChecker(std::string_view text) : text_(text) {}

    std::optional<SyntaxError> find_error() {
        for (; offset_ < text_.size() && !error_; ++offset_) check_character();
        if (!error_ && !open_brackets_.empty()) {
            if (misaligned_bracket_) open_brackets_.push_back(*misaligned_bracket_);
            report_unclosed_bracket();
        }
        return error_;
    }

private:
    void report(std::size_t offset, std::string cause) {
        error_ = {get_line_at(text_, offset), std::move(cause)};
    }

    void report_unclosed_bracket() {
        const char opening = text_[open_brackets_.back()];
        report(open_brackets_.back(),
               fmt::format("the '{}' on this line is never closed; add the missing '{}'", opening,
                           opening == '[' ? ']' : '}'));
    }

    std::size_t get_indent(std::size_t offset) const {
        const std::size_t line_start = text_.rfind('\n', offset) + 1;
        return text_.find_first_not_of(" \t", line_start) - line_start;
    }

    bool is_space_at(std::size_t offset) const {
        return offset >= text_.size() || std::string_view(" \t\r\n").contains(text_[offset]);
    }

    void check_character() {
        const char character = text_[offset_];
        const bool in_brackets = !open_brackets_.empty();
        if (is_space_at(offset_)) {
            if (character == '\n' && !in_brackets) scalar_start_ = not_found;
        } else if (character == '#' && (offset_ == 0 || is_space_at(offset_ - 1))) {
            offset_ = std::min(text_.find('\n', offset_), text_.size()) - 1;
        } else if ((character == ':' &&
                    (is_space_at(offset_ + 1) || (in_brackets && scalar_start_ == not_found))) ||
                   (character == ',' && (in_brackets || scalar_start_ == not_found))) {
            scalar_start_ = not_found;
        } else if (scalar_start_ != not_found && !in_brackets) {
            return; // outside brackets, an unquoted string may hold any punctuation
        } else if (character == '[' || character == '{') {
            open_brackets_.push_back(offset_);
            scalar_start_ = not_found;
        } else if (character == ']' || character == '}') {
            close_bracket();
        } else if (scalar_start_ == not_found) {
            start_scalar();
        } else if (character == '?') {
            const std::size_t end = text_.find_first_of(",]}\r\n", offset_);
            report(offset_,
                   fmt::format("inside brackets, a string with '?' needs quotes: write \"{}\"",
                               text_.substr(scalar_start_, end - scalar_start_)));
        }
    }

    void close_bracket() {
        const char closing = text_[offset_], opening = closing == ']' ? '[' : '{';
        const auto matches = [&](std::size_t offset) { return text_[offset] == opening; };
        if (std::ranges::none_of(open_brackets_, matches) &&
            (open_brackets_.empty() || is_closed_later()))
            return report(offset_, fmt::format("this '{}' closes nothing; add the missing '{}'",
                                               closing, opening));
        if (!matches(open_brackets_.back())) return report_unclosed_bracket();
        // A bracket that starts a line is indented like the line of the one that it closes.
        const bool starts_line =
            text_.find_first_not_of(" \t", text_.rfind('\n', offset_) + 1) == offset_;
        if (starts_line && get_indent(offset_) < get_indent(open_brackets_.back()) &&
            !misaligned_bracket_)
            misaligned_bracket_ = open_brackets_.back();
        open_brackets_.pop_back();
        scalar_start_ = not_found;
    }

    /// Whether the innermost open bracket has its counterpart on the rest of this line.
    bool is_closed_later() const {
        const std::string_view rest = text_.substr(offset_, text_.find('\n', offset_) - offset_);
        return rest.contains(text_[open_brackets_.back()] == '[' ? ']' : '}');
    }

    void start_scalar() {
        const char character = text_[offset_];
        if (character == '"' || character == '\'') return skip_quoted(character);
        if ((character == '|' || character == '>') && open_brackets_.empty())
            return skip_block_scalar();
        if (character == '&' || character == '!') {
            while (!is_space_at(offset_ + 1)) ++offset_;
        } else if (character != '-' || !is_space_at(offset_ + 1)) {
            scalar_start_ = offset_;
        }
    }

    void skip_quoted(char quote) {
        const std::size_t start = offset_;
        for (++offset_; offset_ < text_.size() && text_[offset_] != quote; ++offset_) {
            if (quote != '"' || text_[offset_] != '\\') continue;
            const std::string_view escape = text_.substr(offset_++, 2);
            if (escape == "\\_" || escape == "\\N") {
                return report(offset_,
                              fmt::format("the escape {} is not supported; write {} instead",
                                          escape, escape == "\\_" ? "\\u00a0" : "\\u0085"));
            }
        }
        // A quote that runs into a later line's opening quote is followed by that string's text.
        const bool ends_early = !is_space_at(offset_ + 1) &&
                                !std::string_view(",:]}'").contains(text_[offset_ + 1]) &&
                                text_.substr(start, offset_ - start).contains('\n');
        if (offset_ >= text_.size() || ends_early) report(start, std::string(unclosed_quote_cause));
    }

    void skip_block_scalar() {
        const std::size_t indent = get_indent(offset_);
        for (offset_ = text_.find('\n', offset_); offset_ != not_found;
             offset_ = text_.find('\n', offset_ + 1)) {
            const std::size_t content = text_.find_first_not_of(' ', offset_ + 1);
            if (!is_space_at(content) && content - offset_ - 1 <= indent) return;
        }
        offset_ = text_.size();
    }

    std::string_view text_;
    std::size_t offset_ = 0, scalar_start_ = not_found;
    std::vector<std::size_t> open_brackets_;
    std::optional<std::size_t> misaligned_bracket_;
    std::optional<SyntaxError> error_;
};

struct SourceLine {
    int number = 0;
    std::string_view indent{}, content{};

    bool is_list_item() const { return content.starts_with("- "); }
    bool is_blank() const { return content.empty() || content.starts_with('#'); }
};

/// The lines up to `last_number`, last first, as far back as the third that is not blank.
std::vector<SourceLine> get_lines_before(std::string_view text, int last_number) {
    std::vector<SourceLine> lines;
    std::size_t end = 0;
    int number = 0;
    for (; number < last_number && end <= text.size(); ++number)
        end = std::min(text.find('\n', end), text.size()) + 1;
    for (int content_count = 0; number > 0 && content_count < 3; --number) {
        const std::size_t start = end < 2 ? 0 : text.rfind('\n', end - 2) + 1;
        std::string_view line = text.substr(start, end - 1 - start);
        if (line.ends_with('\r')) line.remove_suffix(1);
        const std::size_t indent = std::min(line.find_first_not_of(" \t"), line.size());
        lines.push_back({number, line.substr(0, indent), line.substr(indent)});
        content_count += lines.back().is_blank() ? 0 : 1;
        end = start;
    }
    return lines;
}

/// A mistake that is plain from one line alone.
std::optional<std::string> check_line(const SourceLine& line) {
    if (line.indent.contains('\t')) {
        return line.is_blank() ? "a tab on a blank or comment line is not supported; delete the tab"
                               : "indent with spaces, not tabs";
    }
    if (line.is_blank()) return {};
    if (line.content.starts_with("```")) return "this is a Markdown code fence; delete the line";
    if (line.content.contains(":\u00a0"))
        return "a no-break space follows the colon; use a plain one";
    if (line.content.size() > 1 && line.content[0] == '-' &&
        !std::string_view(" -0123456789.").contains(line.content[1]))
        return "a space must follow the dash of a list item: write '- '";
    const std::string_view entry = line.content.substr(line.is_list_item() ? 2 : 0);
    if (entry.find_first_of("[{\"'") != 0 && entry.find(':') != entry.find(": "))
        return describe_missing_space(entry);
    return {};
}

/// A key without its colon is read as a string, which fails only at the next line's colon.
std::optional<SyntaxError> find_missing_colon(const std::vector<SourceLine>& lines) {
    for (const SourceLine& line : lines) {
        const bool starts_with_letter =
            !line.is_blank() && std::isalpha(static_cast<unsigned char>(line.content[0]));
        if (!starts_with_letter || !line.indent.empty()) continue;
        const std::string_view key = line.content.substr(0, line.content.find_first_of(" =:[{"));
        const std::size_t next = line.content.find_first_not_of(' ', key.size());
        if (next == not_found || line.content[next] != ':')
            return SyntaxError{line.number, "a colon must follow the key: write " +
                                                in_quotes(std::string(key) + ": ...")};
    }
    return {};
}

/// An item without its dash shows only beside the item before or after it.
std::optional<SyntaxError> find_missing_dash(std::vector<SourceLine> lines) {
    std::erase_if(lines, [](const SourceLine& line) { return line.is_blank(); });
    if (lines.size() < 2) return {};
    const SourceLine &line = lines[0], &previous = lines[1];
    const std::string cause =
        "this list item lacks its dash: start it with '- ', indented like the others";
    if (!line.is_list_item()) {
        const bool follows_item = std::ranges::any_of(lines, [&](const SourceLine& other) {
            return other.is_list_item() && other.indent.size() <= line.indent.size();
        });
        const bool is_item =
            line.content.find_first_of("[{") == 0 ||
            (!line.indent.empty() && std::ranges::any_of(lines, [&](const SourceLine& other) {
                return other.is_list_item() && other.indent == line.indent;
            }));
        if (follows_item && is_item) return SyntaxError{line.number, cause};
    } else if (!previous.is_list_item() && !previous.content.ends_with(':') &&
               !previous.indent.empty() && previous.indent.size() >= line.indent.size() &&
               (lines.size() < 3 || !lines[2].is_list_item())) {
        return SyntaxError{previous.number, cause};
    }
    return {};
}

std::string reword(const std::string& cause) {
    namespace message = YAML::ErrorMsg;
    if (cause == message::MAP_VALUE)
        return "a misplaced colon; check the indentation, or quote the string";
    if (cause == message::UNKNOWN_TOKEN)
        return "a string that starts with this character needs quotes";
    if (cause == message::EOF_IN_SCALAR) return "a quote above is never closed";
    if (cause == message::END_OF_MAP || cause == message::END_OF_SEQ)
        return "this line does not continue the map or list above; check its indentation and "
               "quotes";
    if (cause == message::END_OF_MAP_FLOW || cause == message::END_OF_SEQ_FLOW)
        return "expected a comma or a closing bracket";
    if (cause == message::UNKNOWN_ANCHOR)
        return "an unknown alias; a string that starts with '*' needs quotes";
    if (cause == message::FLOW_END) return "a closing bracket has no opening one";
    if (cause.starts_with(message::INVALID_UNICODE))
        return "escaped surrogate pairs are only supported in JSON; write the character itself";
    return cause;
}

} // namespace

int get_line_at(std::string_view text, std::size_t offset) {
    return 1 + static_cast<int>(std::ranges::count(text.substr(0, offset), '\n'));
}

std::optional<std::string> describe_missing_space(std::string_view entry) {
    const std::size_t colon = entry.find(':');
    if (colon == 0 || colon == not_found || entry.substr(0, colon).contains(' ') ||
        colon + 1 == entry.size() || entry[colon + 1] == ' ') {
        return {};
    }
    return "a space must follow the colon: write " +
           in_quotes(fmt::format("{}: {}", entry.substr(0, colon), entry.substr(colon + 1)));
}

SyntaxError diagnose_json_error(std::string_view text, const SyntaxError& reported) {
    if (text.contains('\0')) return reported;
    const std::optional<SyntaxError> error = PunctuationChecker(text).find_error();
    if (error && error->cause.contains("add the missing")) return *error;
    // A value where a collection should have continued or ended.
    const bool lacks_comma = (reported.cause.ends_with("; expected '}'") ||
                              reported.cause.ends_with("; expected ']'")) &&
                             reported.cause.contains("unexpected") &&
                             !reported.cause.contains("end of input");
    if (!lacks_comma) return reported;
    std::vector<SourceLine> lines = get_lines_before(text, reported.line);
    std::erase_if(lines, [](const SourceLine& line) { return line.is_blank(); });
    if (lines.size() > 1 && !std::string_view(",[{:").contains(
                                lines[1].content[lines[1].content.find_last_not_of(" \t")]))
        return {lines[1].number, "a comma is missing at the end of this line"};
    return {reported.line, "a comma or a quote is missing: " + reported.cause};
}

SyntaxError diagnose_yaml_error(std::string_view text, const SyntaxError& reported) {
    if (const std::size_t offset = text.find(std::string(4, '\0')); offset != not_found)
        return {get_line_at(text, offset), std::string(binary_data_cause)};
    // The checks below read UTF-8.
    if (!utf8::is_valid(text.begin(), text.end()) || text.contains('\0'))
        return {reported.line, reword(reported.cause)};
    if (text.starts_with("\ufeff")) text.remove_prefix(3);

    const std::vector<SourceLine> lines = get_lines_before(text, reported.line);
    for (const SourceLine& line : std::views::reverse(lines)) {
        if (const auto cause = check_line(line)) return {line.number, *cause};
    }
    if (const auto error = find_missing_colon(lines)) return *error;
    if (const auto error = PunctuationChecker(text).find_error();
        error && error->line <= reported.line + 1)
        return *error;
    return find_missing_dash(lines).value_or(SyntaxError{reported.line, reword(reported.cause)});
}

} // namespace wick::yaml
