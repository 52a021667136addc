#include <wick/audio/decode_check.hpp>

#include <wick/core/error.hpp>
#include <wick/platform/environment.hpp>

#include <SDL.h>
#include <SDL_mixer.h>
#include <fmt/core.h>

#include <climits>

namespace wick {
namespace {

/// SDL_mixer decodes nothing unless a device is open.
class DummyAudioDevice {
public:
    DummyAudioDevice() {
        const EnvironmentOverride driver("SDL_AUDIODRIVER", "dummy");
        if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0 ||
            Mix_OpenAudio(44'100, AUDIO_S16SYS, 2, 4096) != 0)
            throw Error(fmt::format("cannot open the dummy audio device: {}", SDL_GetError()));
    }
    ~DummyAudioDevice() {
        Mix_CloseAudio();
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
    }
    DummyAudioDevice(const DummyAudioDevice&) = delete;
    DummyAudioDevice& operator=(const DummyAudioDevice&) = delete;
};

} // namespace

void check_audio_files(std::span<const Path> files) {
    if (files.empty()) return;
    const DummyAudioDevice device;
    for (const Path& file : files) {
        const std::string bytes = read_file(file, INT_MAX);
        Mix_Chunk* chunk = Mix_LoadWAV_RW(SDL_RWFromConstMem(bytes.data(), std::ssize(bytes)), 1);
        if (!chunk)
            throw Error(fmt::format("{}: cannot decode audio: {}", to_utf8(file), Mix_GetError()));
        Mix_FreeChunk(chunk);
    }
}

} // namespace wick
