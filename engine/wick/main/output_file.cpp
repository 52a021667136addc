#include <wick/main/output_file.hpp>

#include <wick/core/error.hpp>

#include <fmt/core.h>

#include <array>

namespace wick {
namespace {

bool is_of_kind(const std::string& bytes, OutputKind kind) {
    switch (kind) {
    case OutputKind::png: return bytes.starts_with("\x89PNG");
    case OutputKind::gif: return bytes.starts_with("GIF8");
    case OutputKind::mp4: return bytes.size() > 8 && bytes.substr(4, 4) == "ftyp";
    case OutputKind::recording: break;
    }
    // Only what `play --record` wrote: a recording typed by hand is somebody's source file.
    return bytes.starts_with("format: ") && bytes.contains("\ngame: \"") &&
           bytes.contains("\ninput:\n");
}

} // namespace

void check_output_kind(const Path& path, OutputKind kind) {
    const FileType type = get_file_type(path);
    if (type == FileType::missing) return;
    if (type == FileType::regular) {
        const std::string bytes = read_file(path, SIZE_MAX);
        if (bytes.empty() || is_of_kind(bytes, kind)) return;
    }
    constexpr std::array names{"a PNG image", "a GIF", "an MP4 video",
                               "a recording made by --record"};
    throw Error(fmt::format("{}: exists and is not {}, so it is not overwritten; name another file",
                            to_utf8(path), names[static_cast<int>(kind)]));
}

void throw_output_is_input(const Path& path) {
    throw Error(to_utf8(path) +
                ": is an input of this command, so it is not overwritten; name another file");
}

} // namespace wick
