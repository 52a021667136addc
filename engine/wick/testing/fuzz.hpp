#pragma once

#include <wick/core/error.hpp>
#include <wick/platform/files.hpp>

namespace wick::testing {

/// A fuzzer defines this: it reads the file, and uses what it has read. It may refuse the file
/// with an `Error` that names it and the line. Any other exception is a failure, as is a crash.
void fuzz(const Path& file);

/// A fuzzer's assertion.
void must(bool condition, const char* message);

/// Reads what the program itself has written, which it must not refuse.
template <class Read>
auto reread(Read read) {
    try {
        return read();
    } catch (const Error& error) {
        throw CheckFailed(error.what());
    }
}

} // namespace wick::testing
