#include <wick/gfx/png_codec.hpp>

#include <wick/core/error.hpp>
#include <wick/core/function_ref.hpp>

#include <fmt/core.h>
#include <png.h>

namespace wick {
namespace {

/// Uses libpng's low-level API. SDL_image 2.6 misreads grayscale with a tRNS chunk, and
/// `png_image_finish_read` in Debian 12's libpng misreads interlaced 16-bit files.
class PngReader {
public:
    explicit PngReader(std::string_view bytes) : remaining_(bytes) {
        png_set_read_fn(png_, this, read_bytes);
    }
    ~PngReader() { png_destroy_read_struct(&png_, &info_, nullptr); }
    PngReader(const PngReader&) = delete;
    PngReader& operator=(const PngReader&) = delete;

    Pixmap read() {
        constexpr std::int64_t max_pixel_count = 1 << 28;
        int pass_count = 0;
        call_libpng([&] {
            png_read_info(png_, info_);
            png_set_expand(png_);
            png_set_scale_16(png_);
            png_set_gray_to_rgb(png_);
            png_set_add_alpha(png_, 0xff, PNG_FILLER_AFTER);
            png_set_bgr(png_);
            pass_count = png_set_interlace_handling(png_);
            png_read_update_info(png_, info_);
        });
        const Int2 size(png_get_image_width(png_, info_), png_get_image_height(png_, info_));
        if (std::int64_t{size.x} * size.y > max_pixel_count)
            throw Error(
                fmt::format("{}x{} is more than {} pixels", size.x, size.y, max_pixel_count));
        Pixmap pixmap(size);
        call_libpng([&] {
            for (int row = 0; row < pass_count * size.y; ++row)
                png_read_row(png_, reinterpret_cast<png_bytep>(&pixmap.at(0, row % size.y)),
                             nullptr);
        });
        return pixmap;
    }

private:
    /// libpng reports errors with longjmp, so `calls` must own nothing that needs destroying.
    void call_libpng(FunctionRef<void()> calls) {
        if (setjmp(png_jmpbuf(png_)) != 0) throw Error(error_message_); // NOLINT: libpng's protocol
        calls();
    }

    static void read_bytes(png_structp png, png_bytep destination, std::size_t count) {
        std::string_view& remaining = static_cast<PngReader*>(png_get_io_ptr(png))->remaining_;
        if (count > remaining.size()) png_error(png, "the file is truncated");
        remaining.remove_prefix(remaining.copy(reinterpret_cast<char*>(destination), count));
    }

    static void handle_error(png_structp png, png_const_charp message) {
        static_cast<PngReader*>(png_get_error_ptr(png))->error_message_ = message;
        png_longjmp(png, 1);
    }

    static void ignore_warning(png_structp /*png*/, png_const_charp /*message*/) {}

    std::string_view remaining_;
    std::string error_message_;
    png_structp png_ =
        png_create_read_struct(PNG_LIBPNG_VER_STRING, this, handle_error, ignore_warning);
    png_infop info_ = png_create_info_struct(png_);
};

} // namespace

Pixmap decode_png(std::string_view bytes) {
    return PngReader(bytes).read();
}

std::string encode_png(const Pixmap& pixmap) {
    png_image png{};
    png.version = PNG_IMAGE_VERSION;
    png.width = pixmap.size().x;
    png.height = pixmap.size().y;
    png.format = PNG_FORMAT_BGRA;
    png.flags = PNG_IMAGE_FLAG_FAST; // the default compression doubles a screenshot's time
    png_alloc_size_t length = PNG_IMAGE_PNG_SIZE_MAX(png);
    std::string bytes(length, '\0');
    if (!png_image_write_to_memory(&png, bytes.data(), &length, 0, pixmap.pixels().data(), 0,
                                   nullptr)) {
        throw Error(fmt::format("cannot encode a {}x{} image as PNG: {}", png.width, png.height,
                                png.message));
    }
    bytes.resize(length);
    return bytes;
}

} // namespace wick
