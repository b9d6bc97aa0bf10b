#include "models/engine/process/Process.h"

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

} // namespace

Process::Process(const Launch& launch) : m_launch(launch), m_child(launch) {}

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

void Process::transfer(Duration patience) {
    writeInput();
    const auto start = SteadyClock::now();
    const auto readable = m_child.wait(ceil<std::chrono::milliseconds>(patience));
    // Any more than a slice was spent with us held up, or the whole computer asleep.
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

void Process::startAfresh() {
    std::size_t before = 0;
    do {
        before = m_errorBytes;
        readErrors();
    } while (m_errorBytes != before);
    m_errors.clear();
    measure();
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
