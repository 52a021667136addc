#pragma once

#include <wick/platform/files.hpp>

namespace wick {

enum class OutputKind { png, gif, mp4, recording };

/// Refuses `path` if it holds anything but an earlier output of the same kind.
void check_output_kind(const Path& path, OutputKind kind);

[[noreturn]] void throw_output_is_input(const Path& path);

} // namespace wick
