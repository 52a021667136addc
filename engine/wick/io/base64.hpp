#pragma once

#include <optional>
#include <string>

namespace wick {

std::string encode_base64(std::string_view bytes);
/// Returns nothing if `text` is not Base64.
std::optional<std::string> decode_base64(const std::string& text);

} // namespace wick
