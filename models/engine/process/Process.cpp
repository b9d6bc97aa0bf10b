#include "models/engine/process/Process.h"

#include <array>
#include <csignal>
#include <cstring>
#include <poll.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

namespace playbench {
namespace {

using SteadyClock = std::chrono::steady_clock;

constexpr std::size_t errorTailSize = 4000;

/// How long a wait goes on before it looks for pause and stop, and measures the program.
constexpr Process::Duration waitSlice = std::chrono::milliseconds(40);

/// How many times slower than the clock a program's time runs while it sleeps; and, so that every
/// wait ends, while it is awake but gets no core.
constexpr int asleepDivisor = 3;
constexpr int starvedDivisor = 100;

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

Process::Process(const Launch& launch)
    : m_launch(launch), m_child(startSupervised(launch)), m_unsent(launch.input.toStdString()) {}

Process::~Process() {
    end({});
}

Process::Reading Process::readLine(Duration patience, const JobControl& control) {
    std::optional<SteadyClock::time_point> deadline;
    for (bool late = false;;) {
        const std::string_view waiting = partialLine();
        const std::size_t length = std::min(waiting.find('\n'), waiting.size());
        if (length > longestLine) {
            m_consumed += length;
            return {Reading::Kind::Overlong, waiting.substr(0, length)};
        }
        if (length < waiting.size() || (length > 0 && !m_child.output.isOpen())) {
            m_consumed += std::min(length + 1, waiting.size());
            const std::string_view line = waiting.substr(0, length);
            return {Reading::Kind::Line,
                    line.substr(0, line.ends_with('\r') ? length - 1 : length)};
        }
        if (!m_child.output.isOpen() || late) {
            return {m_child.output.isOpen() ? Reading::Kind::Timeout : Reading::Kind::Closed};
        }

        const auto beforePause = SteadyClock::now();
        heartbeatOf(control)();
        const auto now = SteadyClock::now();
        deadline = deadline ? *deadline + (now - beforePause) : now + patience;
        // One last look comes after the deadline, in case it was we who were held up.
        late = now >= *deadline;
        transfer(std::clamp<Duration>(*deadline - now, {}, waitSlice - m_unmeasured));
    }
}

Process::Reading Process::readLineWithin(Duration allowance, const JobControl& control,
                                         Duration forStarting) {
    // Most lines come at once, and are not worth measuring for.
    const Duration whole = allowance + forStarting;
    Reading reading = readLine(std::min(whole, waitSlice), control);
    if (reading.kind != Reading::Kind::Timeout) {
        return reading;
    }
    measure();
    const Duration mostUsed = m_timeUsed + whole;
    const Duration mostAsleep = m_timeAsleep + asleepDivisor * allowance + forStarting;
    reading = readLine(whole - waitSlice, control);
    while (reading.kind == Reading::Kind::Timeout && m_timeUsed < mostUsed &&
           m_timeAsleep < mostAsleep) {
        reading = readLine(waitSlice, control);
    }
    return reading;
}

void Process::measure() {
    const Duration waited = std::exchange(m_unmeasured, {});
    if (m_waitStatus) {
        return;
    }
    const ProcessUsage usage = usageBelow(m_child.supervisor);
    m_timeUsed += std::max(usage.processorTime - m_processorTime,
                           waited / (usage.isAwake ? starvedDivisor : asleepDivisor));
    m_processorTime = usage.processorTime;
    m_timeAsleep += usage.isAwake ? Duration() : waited;
    if (usage.memory > m_launch.memoryCap) {
        m_tookTooMuchMemory = true;
        end({});
    }
}

void Process::transfer(Duration patience) {
    writeInput();
    std::array<pollfd, 3> streams{
        {{m_sent < m_unsent.size() ? m_child.input.number() : -1, POLLOUT, 0},
         {m_child.output.number(), POLLIN, 0},
         {m_child.errors.number(), POLLIN, 0}}};
    const auto start = SteadyClock::now();
    poll(streams.data(), streams.size(),
         static_cast<int>(ceil<std::chrono::milliseconds>(patience).count()));
    // Any more than a slice was spent with us held up, or the whole computer asleep.
    m_unmeasured += std::min(SteadyClock::now() - start, waitSlice);
    if (m_unmeasured >= waitSlice) {
        measure();
    }
    if (streams[1].revents != 0) {
        readOutput();
    }
    if (streams[2].revents != 0) {
        readErrors();
    }
}

void Process::writeInput() {
    if (m_sent < m_unsent.size()) {
        const ssize_t size =
            write(m_child.input.number(), m_unsent.data() + m_sent, m_unsent.size() - m_sent);
        if (size >= 0) {
            m_sent += static_cast<std::size_t>(size);
        } else if (errno != EAGAIN && errno != EINTR) {
            m_sent = m_unsent.size(); // it has closed its input, and its silence will tell
        }
    }
    if (m_sent == m_unsent.size()) {
        m_unsent.clear();
        m_sent = 0;
        if (m_closingInput) {
            m_child.input.close();
        }
    }
}

void Process::readOutput() {
    m_received.erase(0, std::exchange(m_consumed, 0));
    readInto(m_received, m_child.output);
}

void Process::readErrors() {
    const std::size_t before = m_errors.size();
    readInto(m_errors, m_child.errors);
    m_errorBytes += m_errors.size() - before;
    m_errors.erase(0, m_errors.size() - std::min(m_errors.size(), errorTailSize));
}

void Process::end(std::chrono::milliseconds grace) {
    if (m_waitStatus) {
        return;
    }
    const int lifeline = m_child.lifeline.number();
    pollfd ended{lifeline, POLLIN, 0};
    poll(&ended, 1, static_cast<int>(grace.count()));
    shutdown(lifeline, SHUT_WR);
    kill(m_child.supervisor, SIGCONT); // the program may have stopped it
    int status = SIGKILL;
    m_waitStatus =
        TEMP_FAILURE_RETRY(read(lifeline, &status, sizeof status)) > 0 ? status : SIGKILL;
    TEMP_FAILURE_RETRY(waitpid(m_child.supervisor, nullptr, 0));
}

int Process::finish(std::chrono::milliseconds grace) {
    end(grace);
    return WIFEXITED(*m_waitStatus) ? WEXITSTATUS(*m_waitStatus) : 128 + WTERMSIG(*m_waitStatus);
}

std::string Process::exitDescription() {
    const int status = finish();
    if (m_tookTooMuchMemory) {
        return "was ended for taking over " + std::to_string(m_launch.memoryCap / mebibyte) +
               " MiB of memory";
    }
    if (WIFEXITED(*m_waitStatus)) {
        return "exited with status " + std::to_string(status);
    }
    return "was ended by signal " + std::to_string(status - 128) + " (" + strsignal(status - 128) +
           ")";
}

std::string Process::errorTail() {
    readErrors();
    return m_errors;
}

Finished runToEnd(const Launch& launch, std::chrono::milliseconds allowance,
                  const JobControl& control) {
    constexpr std::size_t mostOutput = 65'536;
    Process process(launch);
    process.closeInput();
    std::string output;
    Process::Reading reading{Process::Reading::Kind::Line};
    while (reading.kind != Process::Reading::Kind::Closed && process.timeUsed() < allowance) {
        reading = process.readLine(waitSlice, control);
        if (reading.kind == Process::Reading::Kind::Line && output.size() < mostOutput) {
            output.append(reading.line).append("\n");
        }
    }
    const auto status = reading.kind == Process::Reading::Kind::Closed
                            ? std::optional(process.finish(std::chrono::seconds(10)))
                            : std::nullopt;
    return {status, QString::fromStdString(output), QString::fromStdString(process.errorTail())};
}

} // namespace playbench
