#include <wick/runtime/video_export.hpp>

#include <wick/platform/process.hpp>

#include <fmt/core.h>

namespace wick {
namespace {

// A palette for each frame, since a global one would keep the whole video in memory. A ninth of the
// pixels are enough to choose it from.
constexpr const char* gif_filters =
    "split[a][b];"
    "[a]scale=ceil(iw/3):ceil(ih/3):flags=neighbor,palettegen=stats_mode=single[p];"
    "[b][p]paletteuse=new=1:dither=bayer:bayer_scale=4";
// ffmpeg defaults to untagged BT.601, which players take for BT.709.
constexpr const char* mp4_filters =
    "pad=ceil(iw/2)*2:ceil(ih/2)*2,scale=out_color_matrix=bt709:out_range=tv,format=yuv420p,"
    "setparams=colorspace=bt709:color_primaries=bt709:color_trc=bt709:range=tv";

} // namespace

std::string encode_video(Headless& game, int frame_count, VideoFormat format) {
    const bool is_gif = format == VideoFormat::gif;
    // A GIF's delays are in hundredths of a second, which 20 frames a second fits.
    const int frame_interval = is_gif ? 3 : 1;
    const TemporaryDirectory directory;
    const Path output = directory.path() / (is_gif ? "video.gif" : "video.mp4");
    const Int2 size = game.take_screenshot().size();
    std::vector<std::string> command{"ffmpeg", "-loglevel", "error", "-f", "rawvideo"};
    const auto add = [&](std::initializer_list<std::string> arguments) {
        command.insert(command.end(), arguments);
    };
    add({"-pixel_format", "bgr0", "-video_size", fmt::format("{}x{}", size.x, size.y)});
    add({"-framerate", std::to_string(updates_per_second / frame_interval), "-i", "-"});
    if (is_gif)
        add({"-vf", gif_filters, to_utf8(output)});
    else
        add({"-vf", mp4_filters, "-preset", "veryfast", to_utf8(output)});
    Process ffmpeg(command);
    for (int frame = 0; frame < frame_count; ++frame) {
        game.step();
        if (frame % frame_interval != 0) continue;
        if (!ffmpeg.write(std::as_bytes(game.take_screenshot().pixels()))) break;
    }
    if (const int status = ffmpeg.wait(); status != 0)
        throw Error(fmt::format("ffmpeg could not encode the video: exit status {}", status));
    return read_file(output, SIZE_MAX);
}

} // namespace wick
