#include <wick/io/base64.hpp>

#include <yaml-cpp/binary.h>

namespace wick {

std::string encode_base64(std::string_view bytes) {
    return YAML::EncodeBase64(reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size());
}

std::optional<std::string> decode_base64(const std::string& text) {
    const std::vector<unsigned char> decoded = YAML::DecodeBase64(text);
    std::string bytes(decoded.begin(), decoded.end());
    // yaml-cpp reports no error: it returns nothing, or drops an incomplete group.
    return encode_base64(bytes) == text ? std::optional(std::move(bytes)) : std::nullopt;
}

} // namespace wick
