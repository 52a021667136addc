#pragma once

#include <wick/core/function_ref.hpp>

#include <stdexcept>
#include <string_view>

namespace wick {

/// Invalid usage or an invalid file. The message names the file, the line and the cause, where it
/// has them.
class Error : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// A command ran to its end, and its check failed.
class CheckFailed : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// Writes a line to standard error. Unlike `fmt::print`, it does not throw if that is a full disk.
void log_error(std::string_view message);

/// The top-level exception handler. Returns the exit status: that of `body`, or 1 for a
/// failed check, or 2 for any other error. The message goes to standard error.
int report_errors(std::string_view program, FunctionRef<int()> body);

} // namespace wick
