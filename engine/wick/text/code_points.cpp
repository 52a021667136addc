#include <wick/text/code_points.hpp>

#include <utf8.h>

namespace wick {

char32_t pop_code_point(std::string_view& text) {
    const char* position = text.data();
    char32_t code_point = replacement_character;
    try {
        code_point = utf8::next(position, text.data() + text.size());
    } catch (const utf8::exception&) {
        position = text.data() + 1;
    }
    text.remove_prefix(position - text.data());
    return code_point;
}

int count_code_points(std::string_view text) {
    int count = 0;
    for (; !text.empty(); pop_code_point(text)) ++count;
    return count;
}

} // namespace wick
