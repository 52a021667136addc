// Implemented here rather than in platform/, whose library does not link SDL.
#include <wick/platform/clipboard.hpp>

#include <SDL_clipboard.h>

#include <memory>

namespace wick {

std::string get_clipboard_text() {
    const std::unique_ptr<char, decltype(&SDL_free)> text(SDL_GetClipboardText(), SDL_free);
    return text ? text.get() : "";
}

} // namespace wick
