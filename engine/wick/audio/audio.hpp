#pragma once

#include <wick/audio/tone.hpp>
#include <wick/core/names.hpp>
#include <wick/platform/files.hpp>

#include <memory>

namespace wick {

struct SoundStyle {
    float volume = 1;
    float pan = 0;     ///< from -1 (left) to 1 (right)
    int semitones = 0; ///< the pitch shift
};

/// Music and effects, from Ogg, WAV, FLAC or MP3 files named relative to the game's directory.
/// Without an audio device nothing is played, but a missing file still throws `Error`.
class Audio {
public:
    Audio(Path directory, bool use_device);
    ~Audio();

    /// Defines a synthesized sound. `play` and `music` then accept `name` like a file name.
    void make(const std::string& name, std::vector<Tone> tones);
    /// Plays an effect. The rate and the simultaneous instances of each effect are limited.
    void play(std::string_view file, const SoundStyle& style = {});
    /// Fades the current music out and `file` in, looping. An empty `file` stops the music.
    void music(std::string_view file);

    /// Both from 0 to 1.
    void set_volumes(float music, float effects);
    /// Stops the effects and pauses the music, or resumes it.
    void set_suspended(bool suspended);
    /// Closes the device. `update` then opens the default one, retrying until there is one.
    void handle_device_removal();
    void update();

    const std::string& current_music() const { return requested_music_; }
    int times_played(std::string_view file) const;

private:
    class Mixer;
    struct Effect {
        std::string path;
        int times_played = 0;
        int last_update = -1000;
    };

    std::string resolve_path(std::string_view file) const;

    Path directory_;
    NameMap<std::vector<Tone>> tone_sequences_;
    std::unique_ptr<Mixer> mixer_; // null without a device
    NameMap<Effect> effects_;
    std::string requested_music_, playing_music_;
    float music_volume_ = 1, effects_volume_ = 1, fade_ = 0;
    int update_count_ = 0, next_reopen_update_ = 0;
    bool device_lost_ = false;
};

} // namespace wick
