#include <wick/core/error.hpp>

#include <fmt/format.h>

#include <cerrno>

namespace wick {

void log_error(std::string_view message) {
    const std::string line = std::string(message) + '\n';
    std::fwrite(line.data(), 1, line.size(), stderr);
}

int report_errors(std::string_view program, FunctionRef<int()> body) {
    try {
        const int status = body();
        if (std::fflush(stdout) != 0) throw fmt::system_error(errno, "cannot write the output");
        return status;
    } catch (const std::exception& error) {
        log_error(fmt::format("{}: {}", program, error.what()));
        return dynamic_cast<const CheckFailed*>(&error) ? 1 : 2;
    }
}

} // namespace wick
