#pragma once

#include <wick/platform/files.hpp>

#include <span>

namespace wick {

/// Decodes each file to its end, with no audio device. One that is not audio is an `Error`.
void check_audio_files(std::span<const Path> files);

} // namespace wick
