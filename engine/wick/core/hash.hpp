#pragma once

#include <bit>
#include <cstdint>
#include <string>
#include <string_view>
#include <type_traits>

namespace wick {

/// An integer hash finalizer: every bit of `value` affects every bit of the result. The same on
/// every machine.
constexpr std::uint64_t mix_bits(std::uint64_t value) {
    constexpr std::uint64_t odd = 0xd6e8feb86659fd93;
    value = (value ^ (value >> 32)) * odd;
    value = (value ^ (value >> 32)) * odd;
    return value ^ (value >> 32);
}

/// A checksum of numbers, vectors, enums and text, in order. The same on every machine.
class Hash {
public:
    template <class... Values>
    constexpr Hash& add(const Values&... values) {
        (add_value(values), ...);
        return *this;
    }

    constexpr std::uint64_t value() const { return state_; }

    /// The value as 16 hexadecimal digits.
    std::string hex() const {
        std::string digits(16, '0');
        for (int i = 0; i < 16; ++i) digits[15 - i] = "0123456789abcdef"[(state_ >> (4 * i)) & 15];
        return digits;
    }

private:
    template <class Number>
        requires std::is_integral_v<Number> || std::is_enum_v<Number>
    constexpr void add_value(Number number) {
        state_ = mix_bits(state_ + 0x9e3779b97f4a7c15 + static_cast<std::uint64_t>(number));
    }

    constexpr void add_value(float number) { add_value(std::bit_cast<std::uint32_t>(number)); }

    template <class Vector, int size = Vector::length()>
    constexpr void add_value(const Vector& vector) {
        for (int i = 0; i < size; ++i) add_value(vector[i]);
    }

    constexpr void add_value(std::string_view text) {
        add_value(text.size());
        for (const char character : text) add_value(static_cast<unsigned char>(character));
    }

    std::uint64_t state_ = 0;
};

} // namespace wick
