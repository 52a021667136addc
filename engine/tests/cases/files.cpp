// File access, and how recordings carry it.
#include "support.hpp"

#include <wick/input/recorder.hpp>
#include <wick/io/sandbox_file_system.hpp>

using namespace test_support;
namespace fs = std::filesystem;

namespace {

/// Performs one random file operation under `root`, and describes its result.
std::string run_random_operation(const Path& root, Random& random, std::vector<FileLock>& locks) {
    constexpr std::array directories{"", "a", "a/b", "a.yaml"};
    constexpr std::array names{"1.yaml", "2.yml", "a.yaml"};
    const auto choose_directory = [&] {
        return root / directories[random.below(directories.size())];
    };
    const auto choose_file = [&] {
        const Path directory = choose_directory();
        return directory / names[random.below(names.size())];
    };
    const Path path = choose_file(), other = choose_file(), directory = choose_directory();
    const std::string bytes{static_cast<char>(random.below(256)), '\0', '\xff'};
    std::string result;
    try {
        switch (random.below(8)) {
        case 0: return read_file(path);
        case 1: return std::to_string(static_cast<int>(get_file_type(path)));
        case 2: write_file(path, bytes); break;
        case 3: remove_file(path); break;
        case 4:
            if (get_file_type(path) == FileType::regular && !file_exists(other))
                rename_file(path, other);
            break;
        case 5:
            if (const auto lock = FileLock::try_acquire(directory / "lock")) locks.push_back(*lock);
            return std::to_string(locks.size());
        default:
            for (const Path& file : list_files(directory, {".yaml", ".yml"}))
                result += to_utf8(file);
            for (const Path& child : list_directories(directory)) result += to_utf8(child) + '/';
        }
    } catch (const Error& error) {
        return error.what();
    }
    return result;
}

} // namespace

TEST_CASE("writing keeps a file's mode and follows symbolic links") {
    const TemporaryDirectory directory;
    const Path file = directory.path() / "file", link = directory.path() / "link";
    fs::create_symlink("file", link);
    write_file(link, "through a dangling link");
    CHECK(read_file(file) == "through a dangling link");
    for (const auto mode : {fs::perms{0600}, fs::perms{0775}}) {
        permissions(file, mode);
        write_file(link, "again");
        CHECK(status(file).permissions() == mode);
    }
    CHECK(is_symlink(link));
    fs::create_symlink("loop", directory.path() / "loop");
    CHECK_THROWS_WITH(write_file(directory.path() / "loop", ""), Contains("loop: cannot write"));
}

TEST_CASE("numbered files and directories are listed in numeric order") {
    const TemporaryDirectory directory;
    const Strings expected{"01", "1",    "2",     "10", "99999999999999999999",
                           "a2", "a2b3", "a2b10", "a10"};
    for (const std::string& name : expected) {
        write_file(directory.path() / name / "file", "");
        write_file(directory.path() / (name + ".yaml"), "");
    }
    const auto get_stems = [](const std::vector<Path>& paths) {
        Strings stems;
        stems.reserve(paths.size());
        for (const Path& path : paths) stems.push_back(to_utf8(path.stem()));
        return stems;
    };
    CHECK(get_stems(list_files(directory.path(), {".yaml"})) == expected);
    CHECK(get_stems(list_directories(directory.path())) == expected);
}

TEST_CASE("a file lock excludes others until it is released") {
    const TemporaryDirectory directory;
    const Path path = directory.path() / "new/lock";
    std::optional<FileLock> lock = FileLock::try_acquire(path);
    REQUIRE(lock);
    CHECK_FALSE(FileLock::try_acquire(path));
    lock.reset();
    CHECK(FileLock::try_acquire(path));
}

TEST_CASE("a replay's file operations give the recorded results, whatever else changed the files") {
    const int seed = GENERATE(range(0, 60));
    constexpr int frame_count = 30, operations_per_frame = 4;
    const TemporaryDirectory directory;
    const Path root = directory.path() / "files", recording_path = directory.path() / "recording";
    std::vector<std::string> expected, actual;
    {
        Random game_random(seed), other_random(seed + 1000);
        std::vector<FileLock> game_locks, other_locks;
        Recorder recorder(recording_path, game_id, {});
        FileSystem& observed = recorder.observe_files(root / "a", {});
        for (int frame = 0; frame < frame_count; ++frame) {
            run_random_operation(root, other_random, other_locks); // another process
            const FileSystemScope scope(observed);
            for (int i = 0; i < operations_per_frame; ++i)
                expected.push_back(run_random_operation(root, game_random, game_locks));
            recorder.end_frame(0);
        }
    }
    remove_all(root);

    const Recording recording = Recording::load(recording_path);
    SandboxFileSystem sandbox(
        {recording.working_directory, recording.data_directory, recording.files});
    Random game_random(seed);
    std::vector<FileLock> game_locks;
    for (int frame = 0; frame < frame_count; ++frame, sandbox.advance_frame()) {
        const FileSystemScope scope(sandbox);
        for (int i = 0; i < operations_per_frame; ++i)
            actual.push_back(run_random_operation(root, game_random, game_locks));
    }
    for (std::size_t i = 0; i < expected.size(); ++i) {
        INFO("seed " << seed << ", operation " << i);
        REQUIRE(actual[i] == expected[i]);
    }
    CHECK_FALSE(file_exists(root));
}

TEST_CASE("a recording carries the files that the run read, and no others") {
    const TemporaryDirectory directory;
    const Path data = directory.path() / "data", shipped = directory.path() / "game";
    for (const Path& path : {data / "read", data / "unread", shipped / "asset", shipped / "edited"})
        write_file(path, to_utf8(path.filename()));
    {
        Recorder recorder(directory.path() / "recording", game_id, {});
        const FileSystemScope scope(recorder.observe_files(data, {shipped}));
        for (int frame = 0; frame < 3; ++frame) {
            for (const Path& path : {data / "read", shipped / "asset", shipped / "edited"})
                read_file(path);
            write_file(shipped / "edited", "new");
            recorder.end_frame(0);
        }
    }
    Strings carried;
    for (const FileObservation& file : Recording::load(directory.path() / "recording").files)
        carried.push_back(file.state.contents.value_or("?"));
    CHECK(carried == Strings{"read", "edited"});
}
