#include "models/platform/Child.h"

#include "models/platform/unix/Kernel.h"
#include "models/platform/unix/Supervisor.h"

#include <array>
#include <csignal>
#include <cstring>
#include <poll.h>
#include <sys/socket.h>
#include <sys/wait.h>

namespace playbench::platform {
namespace {

/// Appends what can be read without waiting, and closes the descriptor at the end of its stream.
void readInto(std::string& text, Descriptor& from) {
    std::array<char, 65'536> buffer; // left unset: clearing it would cost more than the read
    const ssize_t size = from.isOpen() ? read(from.number(), buffer.data(), buffer.size()) : 0;
    if (size > 0) {
        text.append(buffer.data(), static_cast<std::size_t>(size));
    } else if (size == 0 || (errno != EAGAIN && errno != EINTR)) {
        from.close();
    }
}

} // namespace

struct Child::State : Supervised {
    bool hasMoreToWrite = false;
};

Child::Child(const Launch& launch) : m_state(new State{startSupervised(launch)}) {}

Child::~Child() = default;

std::size_t Child::write(std::string_view bytes) {
    ssize_t size = ::write(m_state->input.number(), bytes.data(), bytes.size());
    if (size < 0) {
        size = errno == EAGAIN || errno == EINTR ? 0 : std::ssize(bytes);
    }
    m_state->hasMoreToWrite = size < std::ssize(bytes);
    return static_cast<std::size_t>(size);
}

void Child::closeInput() {
    m_state->input.close();
}

Child::Readable Child::wait(std::chrono::milliseconds timeout) {
    std::array<pollfd, 3> streams{
        {{m_state->hasMoreToWrite ? m_state->input.number() : -1, POLLOUT, 0},
         {m_state->output.number(), POLLIN, 0},
         {m_state->errors.number(), POLLIN, 0}}};
    poll(streams.data(), streams.size(), static_cast<int>(timeout.count()));
    return {streams[1].revents != 0, streams[2].revents != 0};
}

void Child::readOutput(std::string& text) {
    readInto(text, m_state->output);
}

void Child::readErrors(std::string& text) {
    readInto(text, m_state->errors);
}

bool Child::isOutputOpen() const {
    return m_state->output.isOpen();
}

Usage Child::usage() const {
    return kernel::usageBelow(m_state->supervisor);
}

Exit Child::end(std::chrono::milliseconds grace) {
    const int lifeline = m_state->lifeline.number();
    pollfd ended{lifeline, POLLIN, 0};
    poll(&ended, 1, static_cast<int>(grace.count()));
    shutdown(lifeline, SHUT_WR);
    kill(m_state->supervisor, SIGCONT); // the program may have stopped it
    int status = SIGKILL;               // assumed if the supervisor dies without reporting
    retryOnEintr([&] { return read(lifeline, &status, sizeof status); });
    retryOnEintr([&] { return waitpid(m_state->supervisor, nullptr, 0); });
    if (WIFEXITED(status)) {
        return {WEXITSTATUS(status)};
    }
    const int signal = WTERMSIG(status);
    return {128 + signal, "signal " + std::to_string(signal) + " (" + strsignal(signal) + ")"};
}

} // namespace playbench::platform
