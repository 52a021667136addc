#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <vector>

namespace wick {

/// A child process, started without a shell so that its arguments are never interpreted.
class Process {
public:
    /// `arguments[0]` is the program, which is searched for on the PATH.
    explicit Process(const std::vector<std::string>& arguments);
    ~Process() { wait(); }
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;

    /// Writes to its standard input. Returns false once it has closed that.
    bool write(std::span<const std::byte> bytes);
    /// Closes its input and returns its exit status, or 128 plus the signal that killed it.
    int wait();
    void signal(int signal_number) const;

private:
    int process_id_ = 0, input_descriptor_ = -1, exit_status_ = 0;
};

/// Runs the program `arguments[0]` instead of this one.
[[noreturn]] void replace_process(const std::vector<std::string>& arguments);

} // namespace wick
