#pragma once

#include "support.hpp"

namespace test_support {

inline constexpr Color pure_red = rgb(0xff0000), pure_green = rgb(0x00ff00),
                       pure_blue = rgb(0x0000ff);

/// Selects how displays use OpenGL: 0 is the default, 1 has no driver quirks, and 2 is OpenGL ES.
struct GlConfiguration {
    explicit GlConfiguration(int configuration_index) : index(configuration_index) {}

    int index;
    EnvironmentOverride quirks{"WICK_DRIVER_QUIRKS", index == 1 ? "0" : "1"};
    EnvironmentOverride api{"WICK_GL", index == 2 ? "es" : "1"};
};

} // namespace test_support
