#include <wick/testing/golden.hpp>

#include <wick/app/app.hpp>
#include <wick/platform/environment.hpp>

#include <fmt/core.h>

#include <set>

namespace wick::testing {
namespace {

/// Returns an empty string if the images match.
std::string describe_mismatch(const Pixmap& expected, const Pixmap& actual) {
    if (expected.bounds().empty()) return "the golden image is missing";
    if (expected.size() != actual.size()) {
        return fmt::format("the size is {}x{}, expected {}x{}", actual.size().x, actual.size().y,
                           expected.size().x, expected.size().y);
    }
    const Difference difference = Difference::between(expected, actual);
    if (difference.is_within_tolerance()) return "";
    return fmt::format("the mean difference is {:.2f} of 255, and {} in the worst 8x8 block",
                       difference.mean, difference.max_block_mean);
}

void save_failure_images(const Path& prefix, const Pixmap& expected, const Pixmap& actual) {
    actual.save(Path(prefix).concat(".actual.png"));
    if (!expected.bounds().empty()) expected.save(Path(prefix).concat(".expected.png"));
    if (expected.size() == actual.size())
        Difference::between(expected, actual).image.save(Path(prefix).concat(".difference.png"));
}

} // namespace

Difference Difference::between(const Pixmap& a, const Pixmap& b) {
    constexpr int block_size = 8;
    Difference difference{.image = Pixmap(a.size())};
    const Int2 block_count = (a.size() + block_size - 1) / block_size;
    std::vector<int> block_sums(block_count.x * block_count.y);
    for (int y = 0; y < a.size().y; ++y) {
        for (int x = 0; x < a.size().x; ++x) {
            int sum = 0;
            for (const int shift : {0, 8, 16}) {
                sum += std::abs(static_cast<int>(a.at(x, y) >> shift & 255) -
                                static_cast<int>(b.at(x, y) >> shift & 255));
            }
            difference.mean += sum / 3.0 / static_cast<double>(a.pixels().size());
            const int block_sum = block_sums[y / block_size * block_count.x + x / block_size] +=
                sum;
            difference.max_block_mean =
                std::max(difference.max_block_mean, block_sum / (3 * block_size * block_size));
            difference.image.at(x, y) = rgb(std::min(sum * 2, 255) * 0x010101).pixel();
        }
    }
    return difference;
}

void check_golden(const Pixmap& actual, std::string_view name) {
    const Path golden_path =
        get_game_directory(game_id) / "tests/golden" / fmt::format("{}.png", name);
    const Path output_prefix = get_executable_directory().parent_path() / "shots" / game_id / name;
    const Path first_image_path = Path(output_prefix).concat(".png");

    static std::set<std::string> checked_names;
    const bool is_first = checked_names.emplace(name).second;
    if (is_first) actual.save(first_image_path);

    const Pixmap expected = file_exists(golden_path) ? Pixmap::load(golden_path) : Pixmap();
    const std::string mismatch = describe_mismatch(expected, actual);
    if (mismatch.empty()) return;

    const Pixmap first_image = is_first ? actual : Pixmap::load(first_image_path);
    if (const std::string conflict = describe_mismatch(first_image, actual); !conflict.empty()) {
        save_failure_images(output_prefix, first_image, actual);
        throw CheckFailed(fmt::format(
            "{}: the back ends disagree, or the test draws two different images under this name: "
            "{}. No golden image can match both. See {}.*.png, where `expected` is the first image "
            "(from the software back end, for a listed shot). If the shot uses a feature that only "
            "OpenGL has, set `needs_gl: true` on it",
            to_utf8(golden_path), conflict, to_utf8(output_prefix)));
    }
    if (get_environment_variable("WICK_UPDATE_GOLDEN") == "1") return first_image.save(golden_path);
    save_failure_images(output_prefix, expected, actual);
    throw CheckFailed(fmt::format("{}: {}. See {}.*.png; `test --update` accepts the new image",
                                  to_utf8(golden_path), mismatch, to_utf8(output_prefix)));
}

} // namespace wick::testing
