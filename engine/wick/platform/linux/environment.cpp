#include <wick/platform/environment.hpp>

#include <cstdlib>

namespace wick {

std::string get_environment_variable(const char* name) {
    const char* value = std::getenv(name);
    return value ? value : "";
}

void set_environment_variable(const char* name, const std::string& value) {
    value.empty() ? unsetenv(name) : setenv(name, value.c_str(), 1);
}

void disable_shader_disk_cache() {
    if (!std::getenv("MESA_SHADER_CACHE_DIR")) setenv("MESA_SHADER_CACHE_DISABLE", "true", 0);
    if (!std::getenv("__GL_SHADER_DISK_CACHE_PATH")) setenv("__GL_SHADER_DISK_CACHE", "0", 0);
}

} // namespace wick
