#pragma once

#include <wick/input/recording.hpp>
#include <wick/io/observing_file_system.hpp>

namespace wick {

/// Writes a recording incrementally, so that a crash leaves one too. The file is created in the
/// first frame: a run that fails to start leaves an earlier recording as it is.
class Recorder {
public:
    Recorder(Path path, std::string_view game, const StartupConfig& start);
    ~Recorder();

    /// Returns a file system that adds the files which the run reads to the recording. Call it
    /// before the game starts.
    FileSystem& observe_files(const Path& data_directory, std::vector<Path> shipped_directories);

    void add(const Event& event);
    void end_frame(std::uint16_t checksum);

private:
    void create_file();
    void write_checksums();
    void write_line(const std::string& line);

    Path path_;
    std::string header_, buffered_lines_, checksums_;
    std::optional<AppendFile> file_;
    std::optional<ObservingFileSystem> file_system_;
    std::mutex mutex_; // a job's thread may read files
    int frame_ = 0;
};

} // namespace wick
