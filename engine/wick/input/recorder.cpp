#include <wick/input/recorder.hpp>

#include <wick/input/recorded_files.hpp>

#include <fmt/core.h>

namespace wick {

Recorder::Recorder(Path path, std::string_view game, const StartupConfig& start)
    : path_(std::move(path)) {
    header_ = fmt::format("format: {}\ngame: {}\nscene: {}\nparams: {}\nlanguage: {}\n"
                          "system_language: {}\nseed: {}\ngl: {}\n",
                          Recording::format, Json(game).text(), Json(start.scene).text(),
                          Json(start.params).text(), Json(start.language).text(),
                          Json(start.system_language).text(), start.seed, start.gl);
    if (!start.saves.empty())
        header_ += fmt::format("saves: {}\n", Json::object({std::from_range, start.saves}).text());
}

Recorder::~Recorder() {
    report_errors("recording", [this] {
        write_checksums();
        return 0;
    });
}

FileSystem& Recorder::observe_files(const Path& data_directory,
                                    std::vector<Path> shipped_directories) {
    file_system_.emplace(
        std::move(shipped_directories),
        [this](const FileObservation& observation) { write_line(to_json(observation).text()); });
    header_ += fmt::format("data_directory: {}\nworking_directory: {}\n",
                           Json(to_utf8(data_directory)).text(),
                           Json(to_utf8(file_system_->get_working_directory())).text());
    return *file_system_;
}

void Recorder::add(const Event& event) {
    create_file();
    write_line(fmt::format("{{frame: {}, {}}}", frame_, format_event(event)));
}

void Recorder::end_frame(std::uint16_t checksum) {
    constexpr int checksums_per_line = 16;
    create_file();
    checksums_ += fmt::format("{:04x} ", checksum);
    if (++frame_ % checksums_per_line == 0) write_checksums();
    if (file_system_) file_system_->advance_frame();
}

void Recorder::create_file() {
    const std::scoped_lock lock(mutex_);
    if (file_) return;
    get_native_file_system().write(path_,
                                   header_ + "input:\n" + std::exchange(buffered_lines_, {}));
    file_.emplace(path_);
}

void Recorder::write_checksums() {
    if (checksums_.empty()) return;
    checksums_.pop_back();
    write_line(fmt::format("checks: \"{}\"", std::exchange(checksums_, {})));
}

void Recorder::write_line(const std::string& line) {
    const std::scoped_lock lock(mutex_);
    buffered_lines_ += "  - " + line + '\n';
    if (file_) file_->append(std::exchange(buffered_lines_, {}));
}

} // namespace wick
