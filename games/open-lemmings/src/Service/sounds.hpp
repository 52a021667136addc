#pragma once

#include <wick/audio/audio.hpp>
#include <wick/core/formatted.hpp>

namespace lumikins {

inline void play_sound(wick::Audio& audio, std::string_view name,
                       const wick::SoundStyle& style = {}) {
    audio.play(wick::Formatted("assets/sound/effects/{}.ogg", name), style);
}

/// `name` is a world's name, or "title".
inline void play_music(wick::Audio& audio, std::string_view name) {
    audio.music(wick::Formatted("assets/sound/music/{}.ogg", name));
}

} // namespace lumikins
