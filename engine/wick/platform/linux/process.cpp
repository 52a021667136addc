#include <wick/platform/process.hpp>

#include <wick/core/error.hpp>

#include <fmt/core.h>

#include <array>
#include <csignal>
#include <cstring>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>
#include <utility>

namespace wick {
namespace {

std::vector<char*> make_argv(const std::vector<std::string>& arguments) {
    std::vector<char*> argv(arguments.size() + 1);
    for (std::size_t i = 0; i < arguments.size(); ++i)
        argv[i] = const_cast<char*>(arguments[i].c_str());
    return argv;
}

[[noreturn]] void throw_start_error(const std::string& program, int cause) {
    throw Error(fmt::format("cannot start {}: {}", program, std::strerror(cause)));
}

} // namespace

void replace_process(const std::vector<std::string>& arguments) {
    const std::vector<char*> argv = make_argv(arguments);
    execv(argv[0], argv.data());
    throw_start_error(arguments[0], errno);
}

Process::Process(const std::vector<std::string>& arguments) {
    const std::vector<char*> argv = make_argv(arguments);

    // Unlike a pipe, a socket can be written to without risking SIGPIPE.
    std::array<int, 2> sockets{-1, -1};
    socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, sockets.data());
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, sockets[0], STDIN_FILENO);
    const int cause = posix_spawnp(&process_id_, argv[0], &actions, nullptr, argv.data(), environ);
    posix_spawn_file_actions_destroy(&actions);
    close(sockets[0]);
    input_descriptor_ = sockets[1];
    if (cause != 0) {
        close(input_descriptor_);
        throw_start_error(arguments[0], cause);
    }
}

bool Process::write(std::span<const std::byte> bytes) {
    while (!bytes.empty()) {
        const auto sent = send(input_descriptor_, bytes.data(), bytes.size(), MSG_NOSIGNAL);
        if (sent < 0 && errno != EINTR) return false;
        if (sent > 0) bytes = bytes.subspan(sent);
    }
    return true;
}

int Process::wait() {
    if (process_id_ == 0) return exit_status_;
    close(input_descriptor_);
    int status = 0;
    while (waitpid(process_id_, &status, 0) < 0 && errno == EINTR) {
    }
    process_id_ = 0;
    return exit_status_ = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

void Process::signal(int signal_number) const {
    if (process_id_ != 0) kill(process_id_, signal_number);
}

} // namespace wick
