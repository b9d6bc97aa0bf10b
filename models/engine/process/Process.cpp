#include "models/engine/process/Process.h"

namespace playbench {
namespace {

using SteadyClock = std::chrono::steady_clock;

constexpr std::size_t errorTailSize = 4000;

/// How often a wait checks for pause and stop, and measures the program.
constexpr Process::Duration waitSlice = std::chrono::milliseconds(40);

/// timeUsed() counts a third of the time that a program sleeps. It also counts a hundredth of the
/// time that it is runnable but gets no core, so that every wait ends.
constexpr int asleepDivisor = 3;
constexpr int starvedDivisor = 100;

} // namespace

Process::Process(const Launch& launch) : m_launch(launch), m_child(launch) {}

Process::~Process() {
    end({});
}

Process::Reading Process::readLine(Duration timeout, const JobControl& control) {
    std::optional<SteadyClock::time_point> deadline;
    for (bool late = false;;) {
        const std::string_view waiting = partialLine();
        const std::size_t length = std::min(waiting.find('\n'), waiting.size());
        if (length > longestLine) {
            m_consumed += length;
            return {Reading::Kind::Overlong, waiting.substr(0, length)};
        }
        if (length < waiting.size() || (length > 0 && !m_child.isOutputOpen())) {
            m_consumed += std::min(length + 1, waiting.size());
            const std::string_view line = waiting.substr(0, length);
            return {Reading::Kind::Line,
                    line.substr(0, line.ends_with('\r') ? length - 1 : length)};
        }
        if (!m_child.isOutputOpen() || late) {
            return {m_child.isOutputOpen() ? Reading::Kind::Timeout : Reading::Kind::Closed};
        }

        const auto beforePause = SteadyClock::now();
        heartbeatOf(control)();
        const auto now = SteadyClock::now();
        deadline = deadline ? *deadline + (now - beforePause) : now + timeout;
        // Read once more after the deadline, in case our own thread was delayed.
        late = now >= *deadline;
        transfer(std::clamp<Duration>(*deadline - now, {}, waitSlice - m_unmeasured));
    }
}

Process::Reading Process::readLineWithin(Duration timeLimit, const JobControl& control,
                                         Duration startupTime) {
    // Most lines arrive at once, so try a short wait before paying for a measurement.
    const Duration whole = timeLimit + startupTime;
    Reading reading = readLine(std::min(whole, waitSlice), control);
    if (reading.kind != Reading::Kind::Timeout) {
        return reading;
    }
    measure();
    const Duration mostUsed = m_timeUsed + whole;
    const Duration mostAsleep = m_timeAsleep + asleepDivisor * timeLimit + startupTime;
    reading = readLine(whole - waitSlice, control);
    while (reading.kind == Reading::Kind::Timeout && m_timeUsed < mostUsed &&
           m_timeAsleep < mostAsleep) {
        reading = readLine(waitSlice, control);
    }
    return reading;
}

void Process::measure() {
    const Duration waited = std::exchange(m_unmeasured, {});
    if (m_exit) {
        return;
    }
    const platform::Usage usage = m_child.usage();
    m_timeUsed += std::max(usage.processorTime - m_processorTime,
                           waited / (usage.isAwake ? starvedDivisor : asleepDivisor));
    m_processorTime = usage.processorTime;
    m_timeAsleep += usage.isAwake ? Duration() : waited;
    m_memoryUsed = usage.memory;
    if (m_memoryUsed > m_launch.memoryCap) {
        end({});
    }
}

void Process::transfer(Duration timeout) {
    writeInput();
    const auto start = SteadyClock::now();
    const auto readable = m_child.wait(ceil<std::chrono::milliseconds>(timeout));
    // A wait longer than a slice means that we were delayed, or the computer was asleep.
    m_unmeasured += std::min(SteadyClock::now() - start, waitSlice);
    if (m_unmeasured >= waitSlice) {
        measure();
    }
    if (readable.output) {
        m_received.erase(0, std::exchange(m_consumed, 0));
        m_child.readOutput(m_received);
    }
    if (readable.errors) {
        readErrors();
    }
}

void Process::writeInput() {
    if (m_sent < m_unsent.size()) {
        m_sent += m_child.write(std::string_view(m_unsent).substr(m_sent));
    }
    if (m_sent == m_unsent.size()) {
        m_unsent.clear();
        m_sent = 0;
        if (m_closingInput) {
            m_child.closeInput();
        }
    }
}

void Process::readErrors() {
    const std::size_t before = m_errors.size();
    m_child.readErrors(m_errors);
    m_errorBytes += m_errors.size() - before;
    m_errors.erase(0, m_errors.size() - std::min(m_errors.size(), errorTailSize));
}

void Process::end(std::chrono::milliseconds grace) {
    if (!m_exit) {
        m_exit = m_child.end(grace);
    }
}

int Process::finish(std::chrono::milliseconds grace) {
    end(grace);
    return m_exit->status;
}

std::string Process::exitDescription() {
    const int status = finish();
    if (m_memoryUsed > m_launch.memoryCap) {
        return "was ended for taking over " + std::to_string(m_launch.memoryCap / mebibyte) +
               " MiB of memory";
    }
    return m_exit->crash.empty() ? "exited with status " + std::to_string(status)
                                 : "was ended by " + m_exit->crash;
}

std::string Process::errorTail() {
    readErrors();
    return m_errors;
}

void Process::resetForReuse() {
    // Empty the pipe, but stop in time if the child keeps writing to it.
    constexpr int mostReads = 64;
    for (int read = 0; read < mostReads; ++read) {
        const std::size_t before = m_errorBytes;
        readErrors();
        if (m_errorBytes == before) {
            break;
        }
    }
    m_errors.clear();
    measure();
}

ProcessResult runToEnd(const Launch& launch, std::chrono::milliseconds timeLimit,
                       const JobControl& control) {
    constexpr std::size_t mostOutput = 65'536;
    Process process(launch);
    process.closeInput();
    std::string output;
    Process::Reading reading{Process::Reading::Kind::Line};
    while (reading.kind != Process::Reading::Kind::Closed && process.timeUsed() < timeLimit) {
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
