#pragma once

#include <wick/core/random.hpp>

#include <utf8.h>

#include <array>
#include <string>

namespace test_support {

/// Mixes what is special in YAML or JSON with any Unicode code point.
inline std::string make_random_text(wick::Random& random) {
    constexpr std::array pieces{"a",  "A",  " ",    "\"",     "\\",     "\n",    "\r", "\t",
                                ": ", "#",  "{",    "<<",     "?",      "~",     "- ", "é",
                                "光", "🏮", "null", "\u00a0", "\ufeff", "\uffff"};
    std::string text;
    for (int count = random.below(6); count > 0; --count) {
        const int code_point = random.below(random.below(2) == 0 ? 0xa1 : 0x110000);
        if (random.below(3) == 0 && (code_point < 0xd800 || code_point > 0xdfff))
            utf8::append(static_cast<char32_t>(code_point), std::back_inserter(text));
        else
            text += pieces[random.below(pieces.size())];
    }
    return text;
}

} // namespace test_support
