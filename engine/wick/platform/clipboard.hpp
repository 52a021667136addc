#pragma once

#include <string>

namespace wick {

/// The clipboard's text, or an empty string. It comes from another program, so it may not be valid
/// UTF-8. Only the runtime calls this: pasted text reaches a game as a recorded event.
std::string get_clipboard_text();

} // namespace wick
