#include <wick/gfx/sheet.hpp>

#include <wick/io/yaml.hpp>
#include <wick/platform/files.hpp>

#include <fmt/core.h>

#include <cmath>

namespace wick {
namespace {

/// The positions of a sprite's frames in an image file.
struct FrameLayout {
    explicit FrameLayout(const yaml::Node& sprite) : node(sprite) {
        constexpr int max_size = Graphics::max_image_size;
        sprite.keys({"picture", "rect", "origin", "frames"});
        const auto rect = sprite["rect"].items({4, 4});
        first_frame = {rect[0].integer({0, max_size}), rect[1].integer({0, max_size}),
                       rect[2].integer({1, max_size}), rect[3].integer({1, max_size})};
        if (sprite["origin"]) {
            const auto pair = sprite["origin"].items({2, 2});
            origin = {pair[0].number({-max_size, max_size}), pair[1].number({-max_size, max_size})};
        }
        frame_count = sprite["frames"].integer({1, max_size}, 1);
    }

    Animation extract_frames(const Pixmap& pixmap, Graphics& graphics, ImageOptions options) const {
        Animation animation;
        for (IntRect cell = first_frame; std::ssize(animation.frames) < frame_count;
             cell.x += cell.w) {
            if (pixmap.bounds().overlap(cell) != cell)
                node.fail(fmt::format("frame {} is outside the {}x{} image",
                                      animation.frames.size() + 1, pixmap.size().x,
                                      pixmap.size().y));
            // Trim transparent margins, except for the one pixel that linear filtering needs.
            IntRect content = pixmap.find_content_bounds(cell);
            if (options.smooth && !content.empty()) content = content.grown(1).overlap(cell);
            options.origin = origin - Vec2(content.corner() - cell.corner());
            animation.frames.push_back(graphics.image(pixmap.part(content), options));
        }
        return animation;
    }

    yaml::Node node;
    IntRect first_frame;
    Vec2 origin{0, 0};
    int frame_count;
    Path image_path;
};

} // namespace

const Image& Animation::looped(float cycles) const {
    return once(cycles - std::floor(cycles));
}

const Image& Animation::once(float progress) const {
    const auto count = static_cast<float>(frames.size());
    return frames[static_cast<std::size_t>(std::clamp(progress * count + 1e-3F, 0.0F, count - 1))];
}

struct Sheet::Contents {
    Graphics* graphics = nullptr;
    Path path;
    ImageOptions options;
    NameMap<Animation> sprites; // a lazily loaded sprite has no frames until first used
    NameMap<FrameLayout> lazy_layouts;
    std::vector<Animation> retired; // a game may still hold references to their frames
    Watcher::Watch watch;

    void load();
    void replace_animation(const std::string& name, Animation animation);
};

Sheet::Sheet() : contents_(std::make_shared<Contents>()) {}

Sheet::Sheet(Graphics& graphics, const Path& yaml_path) : Sheet() {
    contents_->graphics = &graphics;
    contents_->path = yaml_path;
    contents_->load();
}

void Sheet::Contents::load() {
    const yaml::Node root =
        yaml::load(path).format(1).keys({"format", "picture", "scale", "smooth", "sprites"});
    options = {.scale = root["scale"].number({0.01F, 100}, 1), .smooth = root["smooth"].flag(true)};
    std::vector<Path> files{path};
    const auto add_dependency = [&](const yaml::Node& name) {
        return files.emplace_back(path.parent_path() / name.text());
    };
    std::optional<Pixmap> sheet_pixmap;
    NameMap<Animation> loaded;
    for (const yaml::Node& sprite : root["sprites"].required().entries()) {
        FrameLayout layout(sprite);
        Animation& animation = loaded[sprite.key()];
        if (sprite["picture"]) {
            layout.image_path = add_dependency(sprite["picture"]);
            if (!file_exists(layout.image_path))
                sprite.fail("there is no file " + to_utf8(layout.image_path));
            const auto old = sprites.find(sprite.key());
            if (old != sprites.end() && !old->second.frames.empty())
                animation =
                    layout.extract_frames(Pixmap::load(layout.image_path), *graphics, options);
            lazy_layouts.insert_or_assign(sprite.key(), std::move(layout));
        } else {
            if (!sheet_pixmap) sheet_pixmap = Pixmap::load(add_dependency(root["picture"]));
            animation = layout.extract_frames(*sheet_pixmap, *graphics, options);
        }
    }
    for (auto& [name, animation] : loaded) replace_animation(name, std::move(animation));
    watch = graphics->watcher().watch(files, [this] { load(); });
}

void Sheet::Contents::replace_animation(const std::string& name, Animation animation) {
    Animation& current = sprites[name];
    if (current.frames.size() == animation.frames.size()) {
        std::ranges::move(animation.frames, current.frames.begin());
    } else {
        std::swap(current, animation);
        if (!animation.frames.empty()) retired.push_back(std::move(animation));
    }
}

const Animation& Sheet::operator[](std::string_view name) const {
    Contents& contents = *contents_;
    const auto found = contents.sprites.find(name);
    if (found == contents.sprites.end())
        throw Error(to_utf8(contents.path) + ": " +
                    describe_unknown_name("sprite", name, get_names(contents.sprites)));
    if (found->second.frames.empty()) {
        const FrameLayout& layout = contents.lazy_layouts.find(name)->second;
        found->second = layout.extract_frames(Pixmap::load(layout.image_path), *contents.graphics,
                                              contents.options);
    }
    return found->second;
}

} // namespace wick
