#include <wick/gfx/software/software_backend.hpp>

#include <wick/gfx/software/rasterizer.hpp>

#include <deque>

namespace wick::software {
namespace {

/// Splits the target into horizontal bands and rasterizes them in parallel.
class SoftwareBackend : public Backend {
public:
    SoftwareBackend() {
        for (int worker = 0; worker < ThreadPool::max_worker_count; ++worker)
            rasterizers_.emplace_back(worker);
    }

    bool has_gl() const override { return false; }

    std::shared_ptr<Texture> create_texture(Int2 size) override {
        return std::make_shared<Surface>(size);
    }

    void draw(const DrawList& list, Texture& target, ThreadPool& workers) override {
        constexpr int band_pixels = 1 << 17; // fits the L2 cache
        const Int2 size = target.size();
        const int band_count = (size.x * size.y + band_pixels / 2) / band_pixels + 1;
        workers.each(band_count, [&](int band, int worker) {
            const int top = size.y * band / band_count, bottom = size.y * (band + 1) / band_count;
            rasterizers_[worker].draw(list, static_cast<Surface&>(target),
                                      {0, top, size.x, bottom - top});
        });
    }

private:
    std::deque<Rasterizer> rasterizers_;
};

} // namespace

std::unique_ptr<Backend> make_backend() {
    return std::make_unique<SoftwareBackend>();
}

std::shared_ptr<Texture> wrap_in_texture(Pixel* pixels, Int2 size, int stride) {
    return std::make_shared<Surface>(pixels, size, stride);
}

} // namespace wick::software
