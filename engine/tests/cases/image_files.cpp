// Image decoding, sprite sheets and golden images.
#include "support.hpp"

#include <wick/testing/golden.hpp>

#include <png.h>

using namespace test_support;

namespace {

struct PngFormat {
    int color_type, bit_depth;
    bool has_trns, interlaced;
};

/// A PNG file, and the pixels that it must decode to.
struct PngSample {
    std::string bytes;
    Pixmap expected;
};

PngSample make_png_sample(const PngFormat& format) {
    constexpr Int2 size{11, 9};
    const bool is_palette = format.color_type == PNG_COLOR_TYPE_PALETTE;
    const int color_count = format.color_type & PNG_COLOR_MASK_COLOR && !is_palette ? 3 : 1;
    const bool has_alpha = (format.color_type & PNG_COLOR_MASK_ALPHA) != 0;
    const int max_level = (1 << std::min(format.bit_depth, 8)) - 1;
    const int level_factor = format.bit_depth == 16 ? 257 : 1;
    Random random(format.color_type * 100 + format.bit_depth);

    std::vector<png_color> palette(max_level + 1);
    std::vector<png_byte> palette_alpha(palette.size(), 255);
    for (std::size_t i = 0; i < palette.size(); ++i) {
        const Color color = rgb(random.below(1 << 24));
        palette[i] = {color.r, color.g, color.b};
        if (format.has_trns) palette_alpha[i] = random.below(256);
    }

    PngSample sample{"", Pixmap(size)};
    std::vector<std::vector<png_byte>> rows(size.y);
    for (int i = 0; i < size.x * size.y; ++i) {
        std::array<std::uint8_t, 4> levels{};
        for (int channel = 0; channel < color_count + has_alpha; ++channel) {
            // Every third pixel has level 1 in all channels, which is the tRNS color key.
            levels[channel] = i % 3 == 0 ? 1 : random.below(max_level + 1);
            rows[i / size.x].insert(rows[i / size.x].end(), format.bit_depth == 16 ? 2 : 1,
                                    levels[channel]);
        }
        const auto expand = [&](int channel) -> std::uint8_t {
            return levels[channel % color_count] * 255 / max_level;
        };
        Color color{expand(0), expand(1), expand(2), 255};
        if (has_alpha) color.a = levels[color_count];
        if (format.has_trns && std::count(levels.begin(), levels.end(), 1) == color_count)
            color.a = 0;
        if (is_palette) {
            const png_color entry = palette[levels[0]];
            color = {entry.red, entry.green, entry.blue, palette_alpha[levels[0]]};
        }
        sample.expected.pixels()[i] = color.pixel();
    }

    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, nullptr, nullptr, nullptr);
    png_infop info = png_create_info_struct(png);
    const auto append = [](png_structp writer, png_bytep data, std::size_t length) {
        static_cast<std::string*>(png_get_io_ptr(writer))->append(data, data + length);
    };
    png_set_write_fn(png, &sample.bytes, append, [](png_structp) {});
    png_set_IHDR(png, info, size.x, size.y, format.bit_depth, format.color_type, format.interlaced,
                 PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    if (is_palette) png_set_PLTE(png, info, palette.data(), std::ssize(palette));
    const auto key = static_cast<png_uint_16>(level_factor);
    png_color_16 color_key{0, key, key, key, key};
    if (format.has_trns && is_palette)
        png_set_tRNS(png, info, palette_alpha.data(), std::ssize(palette_alpha), nullptr);
    if (format.has_trns && !is_palette) png_set_tRNS(png, info, nullptr, 0, &color_key);
    std::vector<png_bytep> row_pointers;
    row_pointers.reserve(rows.size());
    for (auto& row : rows) row_pointers.push_back(row.data());
    png_set_rows(png, info, row_pointers.data());
    png_write_png(png, info, PNG_TRANSFORM_PACKING, nullptr);
    png_destroy_write_struct(&png, &info);
    return sample;
}

} // namespace

TEST_CASE("every PNG color type and bit depth decodes exactly, with and without tRNS") {
    const std::vector<std::pair<int, std::vector<int>>> bit_depths{
        {PNG_COLOR_TYPE_GRAY, {1, 2, 4, 8, 16}},
        {PNG_COLOR_TYPE_PALETTE, {1, 2, 4, 8}},
        {PNG_COLOR_TYPE_RGB, {8, 16}},
        {PNG_COLOR_TYPE_GRAY_ALPHA, {8, 16}},
        {PNG_COLOR_TYPE_RGB_ALPHA, {8, 16}}};
    const bool has_trns = GENERATE(false, true), interlaced = GENERATE(false, true);
    const TemporaryDirectory directory;
    for (const auto& [color_type, depths] : bit_depths) {
        if (has_trns && (color_type & PNG_COLOR_MASK_ALPHA) != 0) continue;
        for (const int bit_depth : depths) {
            const PngSample sample = make_png_sample({color_type, bit_depth, has_trns, interlaced});
            write_file(directory.path() / "sample.png", sample.bytes);
            CAPTURE(color_type, bit_depth, has_trns, interlaced);
            CHECK((Pixmap::load(directory.path() / "sample.png") == sample.expected));
        }
    }
}

TEST_CASE("a truncated or empty image file is an error that names it") {
    const std::string bytes = make_png_sample({PNG_COLOR_TYPE_RGB, 8, false, false}).bytes;
    const std::size_t length = GENERATE(0, 3, 20, 100);
    CHECK_THROWS_WITH(Pixmap::decode(bytes.substr(0, length), "hero.png"),
                      Contains("hero.png: cannot decode the image: "));
}

TEST_CASE("a sprite with its own image file is loaded on first use") {
    const TemporaryDirectory directory;
    CanvasFixture fixture(false);
    const Path sheet_path = directory.path() / "sheet.yaml",
               image_path = directory.path() / "dot.png";
    write_file(sheet_path, "sprites:\n  dot: {picture: dot.png, rect: [0, 0, 4, 4]}");
    CHECK_THROWS_WITH(Sheet(fixture.graphics(), sheet_path), Contains("sheet.yaml:2: there is no"));

    write_file(image_path, "not an image");
    const Sheet sheet(fixture.graphics(), sheet_path);
    CHECK_THROWS_WITH(sheet["dot"], Contains("dot.png: cannot decode"));
    for (const Color color : {rgb(0xff0000), rgb(0x00ff00)}) {
        Pixmap({4, 4}, color.pixel()).save(image_path);
        fixture.app().watcher.poll();
        CHECK(fixture.paint([&](Canvas& canvas) { canvas.sprite(sheet.still("dot"), {0, 0}); })
                  .at(1, 1) == color.pixel());
    }
}

TEST_CASE("a golden image check names the cause of its failure") {
    const Path golden_path = get_game_directory(game_id) / "tests/golden/sampler.png";
    const Pixmap golden = Pixmap::load(golden_path);
    Pixmap changed = golden;
    for (int i = 0; i < 9; ++i) changed.at(601 + i % 3, 321 + i / 3) = white.pixel();
    {
        const EnvironmentOverride compare_only("WICK_UPDATE_GOLDEN", "0");
        CHECK_NOTHROW(testing::check_golden(golden, "sampler"));
        CHECK_THROWS_WITH(testing::check_golden(changed, "sampler"), Contains("worst 8x8 block"));
        CHECK_THROWS_WITH(testing::check_golden(golden.part({0, 0, 4, 3}), "sampler"),
                          Contains("the size is 4x3"));
        CHECK_THROWS_WITH(testing::check_golden(golden, "unlisted"),
                          Contains("golden image is missing") && Contains("`test --update`"));
    }
    // The second image of a name stands for the other back end's.
    const EnvironmentOverride update("WICK_UPDATE_GOLDEN", "1");
    CHECK_THROWS_WITH(testing::check_golden(changed, "sampler"),
                      Contains("the back ends disagree") && !Contains("--update"));
    CHECK((Pixmap::load(golden_path) == golden));

    // The report would list these files as real failures.
    const Path directory = get_executable_directory().parent_path() / "shots" / game_id;
    for (const char* name : {"sampler.expected.png", "sampler.actual.png", "sampler.difference.png",
                             "unlisted.png", "unlisted.actual.png"}) {
        CHECK(file_exists(directory / name));
        remove_file(directory / name);
    }
}
