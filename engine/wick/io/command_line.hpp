#pragma once

// CLI11 is slow to compile: include this only beside a `main`, which links CLI11::CLI11.
#include <CLI/CLI.hpp>

#include <optional>

namespace wick {

/// For an option's `transform`: a decimal integer in a range. By default CLI11 reads 010 as octal.
template <class Number>
CLI::Validator decimal(Number low, Number high) {
    const auto without_zeros = [](std::string& text) {
        text.erase(0, std::min(text.find_first_not_of('0'), text.size() - 1));
        return std::string();
    };
    return CLI::Validator(without_zeros, "") & CLI::Range(low, high);
}

/// Parses the arguments. If the program should exit, it prints why and returns the exit status:
/// 0 after `--help`, 2 for bad usage.
inline std::optional<int> read_arguments(CLI::App& parser, int argc, const char* const* argv) {
    try {
        parser.parse(argc, argv);
        return {};
    } catch (const CLI::ParseError& error) {
        return parser.exit(error) == 0 ? 0 : 2;
    }
}

} // namespace wick
