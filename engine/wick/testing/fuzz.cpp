// libFuzzer's entry points.
#include <wick/testing/fuzz.hpp>

#include <wick/core/error.hpp>
#include <wick/core/random.hpp>

#include <algorithm>
#include <array>
#include <fstream>

namespace wick::testing {
namespace {

/// The offset of the first of `characters` from a random offset on, or the size of `text`.
std::size_t find_random(const char* characters, const std::string& text, Random& random) {
    const int from = random.below(static_cast<int>(text.size()) + 1);
    return std::min(text.find_first_of(characters, from), text.size());
}

void mutate_number(std::string& text, Random& random) {
    constexpr const char* digits = "-0123456789";
    constexpr std::array boundary_values{0,      1,       231,         256,          479,
                                         1000,   8191,    8192,        9999,         10'000,
                                         16'384, 100'000, 100'000'000, 2'147'483'647};
    const std::size_t end = text.find_first_not_of(digits, find_random(digits, text, random));
    if (end == std::string::npos || end == 0) return;
    const std::size_t start = text.find_last_not_of(digits, end - 1) + 1;
    const int size = random.below(3) == 0 ? boundary_values[random.below(boundary_values.size())]
                                          : random.below(2 << random.below(9));
    text.replace(start, end - start, std::to_string(random.below(8) == 0 ? -size : size));
}

void mutate_line(std::string& text, Random& random) {
    const std::size_t start = find_random("\n", text, random);
    const std::string line = text.substr(start, text.find('\n', start + 1) - start);
    if (random.below(2) == 0)
        text.erase(start, line.size());
    else
        text.insert(find_random("\n", text, random), line);
}

bool has_line_number(std::string_view message) {
    const std::size_t colon = message.find(':');
    return colon != std::string_view::npos &&
           message.find_first_of("123456789", colon) == colon + 1;
}

} // namespace

void must(bool condition, const char* message) {
    if (!condition) throw CheckFailed(message);
}

// NOLINTBEGIN(readability-identifier-naming)
extern "C" std::size_t LLVMFuzzerMutate(char* bytes, std::size_t size, std::size_t capacity);

/// Byte mutations seldom yield a valid file, so half of the mutations preserve its syntax.
extern "C" std::size_t LLVMFuzzerCustomMutator(char* bytes, std::size_t size, std::size_t capacity,
                                               unsigned seed) {
    Random random(seed);
    const int roll = random.below(6);
    if (roll < 3) return LLVMFuzzerMutate(bytes, size, capacity);
    std::string text(bytes, size);
    (roll == 3 ? mutate_line : mutate_number)(text, random);
    return text.copy(bytes, capacity);
}

extern "C" int LLVMFuzzerTestOneInput(const char* bytes, std::size_t size) {
    static const TemporaryDirectory directory;
    const Path file = directory.path() / "fuzzed";
    remove_file(file); // truncating it would wait for the disk
    std::ofstream(file).write(bytes, static_cast<std::streamsize>(size));
    try {
        fuzz(file);
    } catch (const Error& error) {
        must(has_line_number(error.what()), error.what());
    }
    return 0;
}
// NOLINTEND(readability-identifier-naming)

} // namespace wick::testing
