#include "support.hpp"

#include <cstring>

using namespace test_support;

namespace {

/// Provides level.wav, a constant signal, and captures the audio output with SDL's disk driver.
struct AudioCapture {
    static constexpr int sample_count = 4000, amplitude = 16000;

    AudioCapture() {
        const auto bytes = [](std::initializer_list<std::uint32_t> values) {
            return std::string(reinterpret_cast<const char*>(values.begin()), 4 * values.size());
        };
        std::string wave = "RIFF" + bytes({36 + 2 * sample_count}) + "WAVEfmt " +
                           bytes({16, 0x10001, 44100, 88200, 0x100002}) + "data" +
                           bytes({2 * sample_count});
        for (int i = 0; i < sample_count / 2; ++i) wave += bytes({amplitude * 0x10001});
        write_file(directory.path() / "level.wav", wave);
    }

    struct OutputStats {
        int left = 0, right = 0, frames = 0; // the peak amplitudes, and the non-silent frames
        bool ended = false;
    };

    OutputStats measure_output() const {
        const std::string bytes = read_file_or_empty(directory.path() / "output.raw");
        OutputStats stats;
        for (std::size_t at = 0; at + 4 <= bytes.size(); at += 4) {
            std::array<std::int16_t, 2> frame{};
            std::memcpy(frame.data(), &bytes[at], 4);
            const bool is_audible = frame[0] != 0 || frame[1] != 0;
            stats = {std::max<int>(stats.left, frame[0]), std::max<int>(stats.right, frame[1]),
                     stats.frames + is_audible, stats.frames > 0 && !is_audible};
        }
        return stats;
    }

    OutputStats wait_for_silence() const {
        REQUIRE(wait_until([&] { return measure_output().ended; }));
        return measure_output();
    }

    TemporaryDirectory directory;
    EnvironmentOverride driver{"SDL_AUDIODRIVER", "disk"},
        file{"SDL_DISKAUDIOFILE", to_utf8(directory.path() / "output.raw")};
};

} // namespace

TEST_CASE_METHOD(AudioCapture,
                 "with no audio device nothing is played, but a missing file is an error") {
    const EnvironmentOverride no_device("SDL_AUDIODRIVER", "no-such-driver");
    Audio audio(directory.path(), true);
    audio.play("level.wav");
    audio.play("level.wav"); // within the minimum repeat interval
    audio.music("level.wav");
    audio.update();
    CHECK(audio.times_played("level.wav") == 1);
    CHECK_THROWS_WITH(audio.play("gone.ogg"), Contains("gone.ogg: cannot read the sound"));
    CHECK_THROWS_WITH(audio.music("gone.ogg"), Contains("gone.ogg: cannot read the sound"));
}

TEST_CASE_METHOD(AudioCapture, "an invalid sound file is an error, and is closed") {
    const std::string valid_wav = read_file(directory.path() / "level.wav");
    const std::string invalid_contents = GENERATE_COPY(
        as<std::string>(), "", "no", "this is no sound at all", valid_wav.substr(0, 20),
        "OggS" + std::string(99, 'x'), "ID3" + std::string(99, 'x'));
    write_file(directory.path() / "bad.ogg", invalid_contents);
    Audio audio(directory.path(), true);
    const auto count_open_files = [] {
        return std::distance(std::filesystem::directory_iterator("/proc/self/fd"), {});
    };
    const auto initial_count = count_open_files();
    INFO(invalid_contents);
    CHECK_THROWS_WITH(audio.play("bad.ogg"), Contains("bad.ogg: cannot read the sound"));
    CHECK(count_open_files() == initial_count);
    audio.music("bad.ogg");
    CHECK_THROWS_WITH(audio.update(), Contains("bad.ogg: cannot read the sound"));
    CHECK(count_open_files() == initial_count);
}

TEST_CASE_METHOD(AudioCapture, "an effect plays at its volume, pan and pitch") {
    Audio audio(directory.path(), true);
    audio.set_volumes(1, 0.5F);
    const int pan_sign = GENERATE(-1, 1);
    audio.play("level.wav", {.pan = pan_sign * 0.75F, .semitones = pan_sign * 12});
    const OutputStats sound = wait_for_silence();
    CHECK((pan_sign < 0 ? sound.left : sound.right) == Approx(amplitude / 2.0).epsilon(0.02));
    CHECK((pan_sign < 0 ? sound.right : sound.left) == Approx(amplitude / 8.0).epsilon(0.02));
    CHECK(sound.frames == Approx(pan_sign < 0 ? sample_count * 2 : sample_count / 2).margin(4));

    write_file(directory.path() / "bad.ogg", "not a sound");
    CHECK_THROWS_WITH(audio.play("bad.ogg"), Contains("bad.ogg: cannot read the sound"));
    write_file(directory.path() / "other.ogg", "long enough to have a format");
    CHECK_THROWS_WITH(audio.play("other.ogg"),
                      Contains("other.ogg: cannot read the sound") && Contains("supported: Ogg"));
}

TEST_CASE_METHOD(AudioCapture, "each format plays, as an effect and as music") {
    const std::string name = GENERATE("level.ogg", "level.flac", "level.mp3");
    REQUIRE(Process({"ffmpeg", "-loglevel", "error", "-i", to_utf8(directory.path() / "level.wav"),
                     to_utf8(directory.path() / name)})
                .wait() == 0);
    Audio audio(directory.path(), true);
    audio.set_volumes(1, 1);
    GENERATE(false, true) ? audio.music(name) : audio.play(name);
    for (int update = 0; update < updates_per_second; ++update) audio.update();
    INFO(name);
    CHECK(wait_until([&] { return measure_output().left > amplitude / 2; }));
}

TEST_CASE_METHOD(AudioCapture, "music fades in, loops, and fades out") {
    Audio audio(directory.path(), true);
    audio.set_volumes(0.5F, 1);
    const auto fade_to = [&](std::string_view music_file) {
        audio.music(music_file);
        for (int update = 0; update < updates_per_second; ++update) audio.update();
    };
    fade_to("level.wav");
    REQUIRE(wait_until([&] {
        return measure_output().frames > 2 * sample_count &&
               measure_output().left >= amplitude * 0.49;
    }));
    fade_to("");
    CHECK(wait_for_silence().left == Approx(amplitude / 2.0).epsilon(0.02));
}

TEST_CASE_METHOD(AudioCapture, "music resumes when a device replaces the removed one") {
    Audio audio(directory.path(), true);
    const auto run_seconds = [&](int seconds) {
        for (int update = 0; update < seconds * updates_per_second; ++update) audio.update();
    };
    audio.music("level.wav");
    run_seconds(1);
    {
        const EnvironmentOverride no_device("SDL_AUDIODRIVER", "no-such-driver");
        audio.handle_device_removal();
        remove_file(directory.path() / "output.raw");
        run_seconds(3);
        audio.play("level.wav");
    }
    run_seconds(3);
    CHECK(wait_until([&] { return measure_output().frames > 2 * sample_count; }));
}
