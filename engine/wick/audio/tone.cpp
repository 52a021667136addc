#include <wick/audio/tone.hpp>

#include <wick/core/error.hpp>
#include <wick/core/random.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <numbers>
#include <vector>

namespace wick {
namespace {

constexpr int tone_sample_rate = 44100;
constexpr float max_duration = 300;                              // in seconds
constexpr float attack_sample_count = 0.004F * tone_sample_rate; // prevents a click

std::size_t to_sample_count(float seconds) {
    return static_cast<std::size_t>(seconds * tone_sample_rate);
}

/// `phase` is in cycles. The waves' corners are rounded to reduce aliasing.
float sample_wave(Wave wave, double phase) {
    const auto sine = static_cast<float>(std::sin(2 * std::numbers::pi * phase));
    switch (wave) {
    case Wave::sine: return sine;
    case Wave::triangle: return std::asin(0.99F * sine) / std::asin(0.99F);
    case Wave::square: return 0.6F * std::tanh(5 * sine);
    case Wave::noise: return Random(static_cast<std::uint64_t>(phase * 16)).real(-0.7F, 0.7F);
    }
    return 0;
}

void mix_tone(const Tone& tone, std::span<float> samples) {
    double phase = 0;
    for (std::size_t i = 0; i < samples.size(); ++i) {
        const float progress = static_cast<float>(i) / samples.size();
        phase += 440 * std::exp2((tone.note + tone.slide * progress - 69) / 12) / tone_sample_rate;
        samples[i] += tone.volume * std::min(i / attack_sample_count, 1.0F) * (1 - progress) *
                      (1 - progress) * sample_wave(tone.wave, phase);
    }
}

std::string encode_wav(const std::vector<float>& samples) {
    std::string wav;
    const auto append_integer = [&](std::size_t number, int bytes) {
        for (int i = 0; i < bytes; ++i) wav += static_cast<char>(number >> (8 * i));
    };
    wav += "RIFF";
    append_integer(36 + 2 * samples.size(), 4);
    wav += "WAVEfmt ";
    // Chunk size, PCM format, channel count, sample rate, byte rate, block size, bits per sample.
    for (const auto& [number, bytes] : {std::pair{16, 4},
                                        {1, 2},
                                        {1, 2},
                                        {tone_sample_rate, 4},
                                        {2 * tone_sample_rate, 4},
                                        {2, 2},
                                        {16, 2}}) {
        append_integer(number, bytes);
    }
    wav += "data";
    append_integer(2 * samples.size(), 4);
    for (const float sample : samples)
        append_integer(std::lround(std::clamp(sample, -1.0F, 1.0F) * 32767), 2);
    return wav;
}

} // namespace

void check_tones(std::span<const Tone> tones) {
    const auto is_in_range = [](float value, float max_value) {
        return value >= 0 && value <= max_value;
    };
    float start = 0;
    for (const Tone& tone : tones) {
        if (!is_in_range(tone.note, 127) || !is_in_range(tone.note + tone.slide, 127))
            throw Error(fmt::format("a tone's note and note + slide must be from 0 to 127 (69 is "
                                    "440 Hz), but note is {} "
                                    "and slide is {}",
                                    tone.note, tone.slide));
        if (!is_in_range(tone.volume, 1))
            throw Error(fmt::format("a tone's volume must be from 0 to 1, not {}", tone.volume));
        if (!is_in_range(tone.seconds, max_duration - start) ||
            !is_in_range(tone.ring, max_duration))
            throw Error(fmt::format(
                "tones must last from 0 to {} seconds in total, but the tone at {} s has "
                "seconds {} and ring {}",
                max_duration, start, tone.seconds, tone.ring));
        start += tone.seconds;
    }
    if (to_sample_count(start) == 0)
        throw Error("a sound needs a tone whose seconds is greater than 0");
}

std::string synthesize_wav(std::span<const Tone> tones) {
    check_tones(tones);
    std::vector<float> samples;
    std::size_t start = 0;
    for (const Tone& tone : tones) {
        const std::size_t length = to_sample_count(tone.seconds + tone.ring);
        samples.resize(std::max(samples.size(), start + length));
        mix_tone(tone, std::span(samples).subspan(start, length));
        start += to_sample_count(tone.seconds);
    }
    return encode_wav(samples);
}

} // namespace wick
