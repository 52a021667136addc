#pragma once

#include <span>
#include <string>

namespace wick {

enum class Wave { sine, triangle, square, noise };

/// One note of a synthesized sound, with a short attack and a decay to silence.
struct Tone {
    float note = 69;      ///< a MIDI note number: 60 is middle C, and 69 is 440 Hz
    float seconds = 0.1F; ///< the time until the next tone starts
    float ring = 0;       ///< the seconds for which it overlaps the following tones
    float slide = 0;      ///< the pitch change over its duration, in semitones
    Wave wave = Wave::triangle;
    float volume = 0.5F; ///< 0 is a rest
};

/// Throws `Error` if a field is out of range, or the total duration is 0 or over five minutes.
void check_tones(std::span<const Tone> tones);

/// Renders the tones in sequence as a WAV file: 16-bit, mono, 44,100 Hz.
std::string synthesize_wav(std::span<const Tone> tones);

} // namespace wick
