#pragma once

#include <string>

namespace wick {

/// Empty if the variable is not set.
std::string get_environment_variable(const char* name);
/// An empty `value` unsets the variable.
void set_environment_variable(const char* name, const std::string& value);

/// Keeps OpenGL drivers from writing compiled shaders under the home directory, unless the user has
/// named a directory for them. Call it before the first context is created.
void disable_shader_disk_cache();

/// Sets an environment variable, and restores it on destruction.
class EnvironmentOverride {
public:
    EnvironmentOverride(const char* name, const std::string& value)
        : name_(name), previous_(get_environment_variable(name)) {
        set_environment_variable(name, value);
    }
    ~EnvironmentOverride() { set_environment_variable(name_, previous_); }
    EnvironmentOverride(const EnvironmentOverride&) = delete;
    EnvironmentOverride& operator=(const EnvironmentOverride&) = delete;

private:
    const char* name_;
    std::string previous_;
};

} // namespace wick
