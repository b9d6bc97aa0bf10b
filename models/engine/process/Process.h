#pragma once

#include "models/engine/jobs/Job.h"
#include "models/platform/Child.h"

#include <chrono>
#include <optional>
#include <string>
#include <string_view>

namespace playbench {

/// Another program, spoken to in lines. Whatever it does, no call here blocks past its time or
/// holds more than a few buffers. Destroying this ends the program and all that it started.
class Process {
public:
    using Duration = std::chrono::steady_clock::duration;
    static constexpr std::size_t longestLine = 65'536;

    struct Reading {
        enum class Kind { Line, Timeout, Closed, Overlong };

        Kind kind;
        std::string_view line = {}; ///< without its LF or CRLF; valid until the next call
    };

    /// Throws StartError.
    explicit Process(const Launch& launch);
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;
    ~Process();

    /// Queues bytes, which go out while readLine waits.
    void send(QByteArrayView bytes) { m_unsent.append(bytes.data(), bytes.size()); }

    /// The end of input follows what is queued.
    void closeInput() { m_closingInput = true; }

    /// Waits for the next line, by the clock. Time spent paused does not count. Throws Stopped.
    Reading readLine(Duration patience, const JobControl& control);

    /// The same, but the time must have run out by timeUsed() too, so a busy machine does no harm.
    /// `forStarting` is added to it, but a program that sleeps gets no more of that than one awake.
    Reading readLineWithin(Duration allowance, const JobControl& control,
                           Duration forStarting = {});

    /// Its processor time, or a third of the time by the clock while it sleeps. This is measured
    /// as we wait for it.
    Duration timeUsed() const { return m_timeUsed; }

    /// Its processor time and all of its sleep: the time by the clock, without any wait for a core.
    Duration ownTime() const { return m_processorTime + m_timeAsleep; }

    /// The bytes that it held when it was last measured.
    std::uint64_t memoryUsed() const { return m_memoryUsed; }

    /// Whether readLine has a line at hand.
    bool hasLine() const { return m_received.find('\n', m_consumed) != std::string::npos; }

    /// What has come since the last whole line.
    std::string_view partialLine() const { return std::string_view(m_received).substr(m_consumed); }

    /// Gives a program that is closing this long to exit, then ends it. Returns its exit status,
    /// which is never 0 after a crash.
    int finish(std::chrono::milliseconds grace = std::chrono::milliseconds(300));

    /// "exited with status 3", "was ended by signal 11 (Segmentation fault)". Calls finish().
    std::string exitDescription();

    /// The last few thousand bytes of its standard error.
    std::string errorTail();

    /// For a program that goes on to other work. Drops its standard error so far, and measures it,
    /// so that the next work is not charged for the last.
    void startAfresh();

    /// How many bytes of its standard error have been read so far.
    std::size_t errorBytes() const { return m_errorBytes; }

private:
    void transfer(Duration patience);
    void measure();
    void writeInput();
    void readErrors();
    void end(std::chrono::milliseconds grace);

    Launch m_launch;
    platform::Child m_child;
    std::string m_unsent;
    std::size_t m_sent = 0;
    bool m_closingInput = false;
    std::string m_received;
    std::size_t m_consumed = 0;
    std::string m_errors;
    std::size_t m_errorBytes = 0;
    std::optional<platform::Exit> m_exit;
    Duration m_unmeasured{}; // waited since the last measure()
    Duration m_processorTime{};
    Duration m_timeAsleep{};
    Duration m_timeUsed{};
    std::uint64_t m_memoryUsed = 0;
};

struct Finished {
    std::optional<int> status; ///< nothing when its time ran out
    QString output;            ///< the beginning
    QString errors;            ///< the end
};

/// Runs a program with no input, to its end or until it has used this much time.
/// Throws StartError and Stopped.
Finished runToEnd(const Launch& launch, std::chrono::milliseconds allowance,
                  const JobControl& control);

} // namespace playbench
