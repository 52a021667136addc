#include <Service/layers.hpp>

#include <wick/jobs/async_task.hpp>

namespace lumikins {

struct Layers::Decoder {
    struct Entry {
        wick::Path path;
        std::string bytes = wick::read_file(path);
        wick::Pixmap pixels{};
        wick::Cover cover{};
    };

    Decoder(const wick::Path& directory, int scale, float stored_scale)
        : entries{Entry{directory / "sky.webp"}, Entry{directory / "far.webp"},
                  Entry{directory / "near.webp"}},
          task([=, this] { decode_all(scale, stored_scale); }) {}

    void decode_all(int scale, float stored_scale) {
        // Widest first, for a lower memory peak: decoding needs twice the size of its result.
        for (std::size_t i = entries.size(); i-- > 0;) {
            auto& [path, bytes, pixels, cover] = entries[i];
            pixels = wick::Pixmap::decode(std::exchange(bytes, {}), path);
            const wick::Int2 size = wick::Vec2(pixels.size()) * (stored_scale / scale) + 0.99F;
            if (size != pixels.size()) pixels = pixels.resized(size);
            cover = {pixels, wick::Rect::at({0, 0}, wick::Vec2(size) / stored_scale),
                     cover_cell_size};
        }
    }

    std::array<Entry, 3> entries;
    wick::AsyncTask task;
};

Layers::Layers(wick::Graphics& graphics, const wick::Path& directory, int scale, float stored_scale)
    : graphics_(graphics), options_{.scale = stored_scale, .smooth = scale > 1},
      decoder_(std::make_shared<Decoder>(directory, scale, stored_scale)) {}

const Layers::All& Layers::get_layers() {
    constexpr std::array scroll_rates{0.04F, 0.15F, 0.4F};
    if (!decoder_) return layers_;
    decoder_->task.wait();
    for (std::size_t i = 0; i < layers_.size(); ++i) {
        Decoder::Entry& entry = decoder_->entries[i];
        layers_[i] = {graphics_.image(std::exchange(entry.pixels, {}), options_),
                      std::move(entry.cover), scroll_rates[i]};
    }
    decoder_.reset();
    return layers_;
}

} // namespace lumikins
