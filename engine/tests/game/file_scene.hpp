#pragma once

#include <wick/wick.hpp>

#include <fmt/core.h>

namespace test_support {

/// A minimal editor. It reads a dropped file, and `confirm` writes it back with one more byte.
/// `back` starts a job that never ends. It reports both on standard error.
class FileScene : public wick::Scene {
public:
    explicit FileScene(wick::App& app) : app_(app) {}

    void update() override {
        if (!app_.input.dropped().empty()) {
            path_ = app_.input.dropped();
            contents_ = wick::read_file(path_);
        }
        if (app_.input.pressed("confirm") && !path_.empty()) {
            wick::write_file(path_, contents_ + '!');
            contents_ = wick::read_file(path_);
            fmt::print(stderr, "saved {} bytes\n", contents_.size());
        }
        if (app_.input.pressed("back")) {
            job_ = app_.jobs.start_incremental(EndlessTask{});
            fmt::print(stderr, "job started\n");
        }
    }
    void draw(wick::Canvas& /*canvas*/) const override {}
    void checksum(wick::Hash& hash) const override { hash.add(contents_); }

private:
    struct EndlessTask {
        static std::optional<int> step(int /*work_budget*/) { return {}; }
        static float get_progress() { return 0; }
    };

    wick::App& app_;
    wick::Path path_;
    std::string contents_;
    wick::Job<int> job_;
};

} // namespace test_support
