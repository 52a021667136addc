#include <wick/audio/audio.hpp>

#include <wick/core/error.hpp>
#include <wick/platform/files.hpp>

#include <SDL.h>
#include <SDL_mixer.h>
#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>

namespace wick {
namespace {

constexpr int sample_rate = 44100, channel_count = 24, max_channels_per_effect = 3;
constexpr int min_repeat_interval = 4; // in updates
constexpr int reopen_interval = 120;   // in updates
constexpr float fade_per_update = 1.0F / 24;

using StereoFrame = std::array<Sint16, 2>;

/// The caller closes the stream, because SDL_mixer leaks it for an unsupported format.
using Source = std::unique_ptr<SDL_RWops, decltype([](SDL_RWops* file) { SDL_RWclose(file); })>;

int scale_volume(float volume, int max_level) {
    return static_cast<int>(std::lround(std::clamp(volume, 0.0F, 1.0F) * max_level));
}

[[noreturn]] void throw_decode_error(const std::string& path) {
    throw Error(fmt::format("{}: cannot read the sound: {} (supported: Ogg, WAV, FLAC, MP3)", path,
                            Mix_GetError()));
}

} // namespace

/// The open audio device.
class Audio::Mixer {
public:
    using ToneSequences = NameMap<std::vector<Tone>>;

    explicit Mixer(const ToneSequences& tone_sequences) : tone_sequences_(tone_sequences) {}

    static std::unique_ptr<Mixer> open(const ToneSequences& tone_sequences) {
        if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0) return nullptr;
        // With no allowed changes, SDL converts the format if the device needs another.
        if (Mix_OpenAudioDevice(sample_rate, AUDIO_S16SYS, 2, 1024, nullptr, 0) != 0) {
            SDL_QuitSubSystem(SDL_INIT_AUDIO);
            return nullptr;
        }
        Mix_AllocateChannels(channel_count);
        return std::make_unique<Mixer>(tone_sequences);
    }

    ~Mixer() {
        Mix_HaltChannel(-1);
        music_.reset();
        sounds_.clear();
        Mix_CloseAudio();
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
    }

    void play(const std::string& path, const SoundStyle& style) {
        SoundsByPitch& pitches = sounds_[path];
        int playing_count = 0, free_channel = -1;
        for (int channel = 0; channel < channel_count; ++channel) {
            if (!Mix_Playing(channel))
                free_channel = channel;
            else if (channel_owners_[channel] == &pitches)
                ++playing_count;
        }
        if (free_channel < 0 || playing_count >= max_channels_per_effect) return;
        channel_owners_[free_channel] = &pitches;
        // Each further instance is quieter, so that many together are barely louder than one.
        Mix_Volume(free_channel,
                   scale_volume(style.volume / std::sqrt(1.0F + playing_count), MIX_MAX_VOLUME));
        Mix_SetPanning(free_channel, scale_volume(1 - style.pan, 255),
                       scale_volume(1 + style.pan, 255));
        Mix_PlayChannel(free_channel,
                        get_chunk(pitches, path, std::clamp(style.semitones, -24, 24)), 0);
    }

    void start_music(const std::string& path) {
        music_.reset();
        if (path.empty()) return;
        Source file = open_source(path);
        music_.reset(Mix_LoadMUS_RW(file.get(), 0));
        if (!music_) throw_decode_error(path);
        music_source_ = std::move(file);
        Mix_PlayMusic(music_.get(), -1);
    }

private:
    struct Sound {
        std::vector<StereoFrame> frames;
        std::unique_ptr<Mix_Chunk, decltype(&Mix_FreeChunk)> chunk{nullptr, Mix_FreeChunk};
    };
    using SoundsByPitch = std::map<int, Sound>;

    Source open_source(const std::string& path) {
        Mix_SetError("unrecognized format"); // SDL_mixer does not always set a message
        const auto tones = tone_sequences_.find(path);
        if (tones == tone_sequences_.end()) return Source(SDL_RWFromFile(path.c_str(), "rb"));
        std::string& wav = synthesized_wavs_[path];
        if (wav.empty()) wav = synthesize_wav(tones->second);
        return Source(SDL_RWFromConstMem(wav.data(), static_cast<int>(wav.size())));
    }

    Mix_Chunk* get_chunk(SoundsByPitch& pitches, const std::string& path, int semitones) {
        Sound& sound = pitches[semitones];
        if (sound.chunk) return sound.chunk.get();
        if (semitones == 0) {
            sound.chunk.reset(Mix_LoadWAV_RW(open_source(path).get(), 0));
        } else {
            const Mix_Chunk* original = get_chunk(pitches, path, 0);
            sound.frames = resample({reinterpret_cast<const StereoFrame*>(original->abuf),
                                     original->alen / sizeof(StereoFrame)},
                                    std::exp2(semitones / 12.0));
            sound.chunk.reset(Mix_QuickLoad_RAW(reinterpret_cast<Uint8*>(sound.frames.data()),
                                                sound.frames.size() * sizeof(StereoFrame)));
        }
        if (!sound.chunk) throw_decode_error(path);
        return sound.chunk.get();
    }

    static std::vector<StereoFrame> resample(std::span<const StereoFrame> frames, double speed) {
        std::vector<StereoFrame> result;
        for (std::size_t i = 0; static_cast<std::size_t>(i * speed) + 1 < frames.size(); ++i) {
            const auto index = static_cast<std::size_t>(i * speed);
            const auto interpolate = [&](int channel) {
                return static_cast<Sint16>(std::lerp(
                    frames[index][channel], frames[index + 1][channel], i * speed - index));
            };
            result.push_back({interpolate(0), interpolate(1)});
        }
        return result;
    }

    const ToneSequences& tone_sequences_;
    NameMap<std::string> synthesized_wavs_;
    NameMap<SoundsByPitch> sounds_;
    std::array<const SoundsByPitch*, channel_count> channel_owners_{};
    Source music_source_;
    std::unique_ptr<Mix_Music, decltype(&Mix_FreeMusic)> music_{nullptr, Mix_FreeMusic};
};

Audio::Audio(Path directory, bool use_device)
    : directory_(std::move(directory)),
      mixer_(use_device ? Mixer::open(tone_sequences_) : nullptr) {}

Audio::~Audio() = default;

void Audio::make(const std::string& name, std::vector<Tone> tones) {
    check_tones(tones);
    if (!tone_sequences_.try_emplace(name, std::move(tones)).second)
        throw Error("a sound named " + in_quotes(name) + " already exists");
}

void Audio::play(std::string_view file, const SoundStyle& style) {
    auto entry = effects_.find(file);
    if (entry == effects_.end()) entry = effects_.emplace(file, Effect{resolve_path(file)}).first;
    Effect& effect = entry->second;
    if (update_count_ - effect.last_update < min_repeat_interval) return;
    effect.last_update = update_count_;
    ++effect.times_played;
    if (mixer_)
        mixer_->play(effect.path, {style.volume * effects_volume_, style.pan, style.semitones});
}

void Audio::music(std::string_view file) {
    if (file == requested_music_) return;
    if (!file.empty()) resolve_path(file);
    requested_music_ = file;
}

void Audio::set_volumes(float music, float effects) {
    music_volume_ = music;
    effects_volume_ = effects;
}

void Audio::set_suspended(bool suspended) {
    if (!mixer_) return;
    if (suspended) Mix_HaltChannel(-1);
    suspended ? Mix_PauseMusic() : Mix_ResumeMusic();
}

void Audio::handle_device_removal() {
    mixer_.reset();
    playing_music_.clear(); // `update` restarts the requested music
    device_lost_ = true;
}

// Fades are implemented here, because SDL_mixer blocks a change of music during its own.
void Audio::update() {
    ++update_count_;
    if (device_lost_ && update_count_ >= next_reopen_update_) {
        mixer_ = Mixer::open(tone_sequences_);
        device_lost_ = !mixer_;
        next_reopen_update_ = update_count_ + reopen_interval;
    }
    if (!mixer_) return;
    const bool changing = playing_music_ != requested_music_;
    fade_ = std::clamp(fade_ + (changing ? -fade_per_update : fade_per_update), 0.0F, 1.0F);
    if (playing_music_.empty()) fade_ = 0;
    Mix_VolumeMusic(scale_volume(fade_ * music_volume_, MIX_MAX_VOLUME));
    if (changing && fade_ == 0) {
        playing_music_ = requested_music_;
        mixer_->start_music(playing_music_.empty() ? "" : resolve_path(playing_music_));
    }
}

int Audio::times_played(std::string_view file) const {
    const auto entry = effects_.find(file);
    return entry == effects_.end() ? 0 : entry->second.times_played;
}

std::string Audio::resolve_path(std::string_view file) const {
    if (tone_sequences_.contains(file)) return std::string(file);
    const Path path = directory_ / file;
    if (get_file_type(path) != FileType::regular)
        throw Error(to_utf8(path) + ": cannot read the sound: no such file");
    return to_utf8(path);
}

} // namespace wick
