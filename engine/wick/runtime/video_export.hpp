#pragma once

#include <wick/runtime/headless.hpp>

namespace wick {

enum class VideoFormat { gif, mp4 };

/// Runs `frame_count` frames, and returns the file that ffmpeg encodes from them.
std::string encode_video(Headless& game, int frame_count, VideoFormat format);

} // namespace wick
