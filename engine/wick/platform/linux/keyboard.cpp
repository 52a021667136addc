#include <wick/platform/keyboard.hpp>

#include <array>
#include <memory>

#include <X11/XKBlib.h>
#include <X11/keysym.h>
#include <dlfcn.h>

namespace wick {
namespace {

// The evdev codes of the character keys, indexed by scancode - 4. 0 marks other keys.
constexpr int first_scancode = 4, x11_keycode_offset = 8;
constexpr std::array evdev_codes{30, 48, 46, 32, 18, 33, 34, 35, 23, 36, 37, 38, 50, 49,
                                 24, 25, 16, 19, 31, 20, 22, 47, 17, 45, 21, 44, 2,  3,
                                 4,  5,  6,  7,  8,  9,  10, 11, 0,  0,  0,  0,  0,  12,
                                 13, 26, 27, 43, 0,  39, 40, 41, 51, 52, 53};

// Indexed by keysym - XK_dead_grave.
constexpr std::array accents{"`", "´", "^", "~", "¯", "˘", "˙", "¨", "˚", "˝", "ˇ", "¸", "˛"};

template <class Function>
Function* find_function(void* library, const char* name) {
    return reinterpret_cast<Function*>(dlsym(library, name));
}

} // namespace

// Xlib is not linked: it is used only where SDL has already loaded it. Under Wayland, XWayland
// reports the same layout.
std::map<int, std::string> get_dead_key_labels() {
    const std::unique_ptr<void, int (*)(void*)> xlib(dlopen("libX11.so.6", RTLD_LAZY | RTLD_NOLOAD),
                                                     dlclose);
    if (!xlib) return {};
    const std::unique_ptr<::Display, int (*)(::Display*)> display(
        find_function<decltype(XOpenDisplay)>(xlib.get(), "XOpenDisplay")(nullptr),
        find_function<decltype(XCloseDisplay)>(xlib.get(), "XCloseDisplay"));
    if (!display) return {};
    XkbStateRec state{};
    find_function<decltype(XkbGetState)>(xlib.get(), "XkbGetState")(display.get(), XkbUseCoreKbd,
                                                                    &state);
    const auto get_keysym =
        find_function<decltype(XkbKeycodeToKeysym)>(xlib.get(), "XkbKeycodeToKeysym");

    std::map<int, std::string> labels;
    for (int i = 0; i < std::ssize(evdev_codes); ++i) {
        if (evdev_codes[i] == 0) continue;
        const KeySym keysym =
            get_keysym(display.get(), evdev_codes[i] + x11_keycode_offset, state.group, 0);
        if (keysym >= XK_dead_grave && keysym - XK_dead_grave < accents.size())
            labels[first_scancode + i] = accents[keysym - XK_dead_grave];
    }
    return labels;
}

} // namespace wick
