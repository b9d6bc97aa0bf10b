#pragma once

#include "models/engine/jobs/Job.h"
#include "models/platform/Child.h"

#include <chrono>
#include <optional>
#include <string>
#include <string_view>

namespace playbench {

/// A child process that we exchange lines of text with. Whatever it does, no call blocks past its
/// timeout or holds more than a few buffers. The destructor ends the process and its descendants.
class Process {
public:
    using Duration = std::chrono::steady_clock::duration;
    static constexpr std::size_t longestLine = 65'536;

    /// The result of waiting for one line of output.
    struct Reading {
        enum class Kind { Line, Timeout, Closed, Overlong };

        Kind kind;
        std::string_view line = {}; ///< without its LF or CRLF; valid until the next call
    };

    /// Starts the program. Throws StartError.
    explicit Process(const Launch& launch);
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;
    ~Process();

    /// Queues bytes for the program's standard input. They are written while readLine waits.
    void send(QByteArrayView bytes) { m_unsent.append(bytes.data(), bytes.size()); }

    /// Closes the program's standard input, once the queued bytes have been written.
    void closeInput() { m_closingInput = true; }

    /// Waits for the next line of output, for up to `timeout` of wall-clock time. Time spent paused
    /// does not count. Throws Stopped.
    Reading readLine(Duration timeout, const JobControl& control);

    /// Waits for the next line until `timeLimit` has passed both by the clock and by timeUsed(), so
    /// that a busy machine causes no timeout. `startupTime` is added to the limit, but is not
    /// stretched for a program that sleeps.
    Reading readLineWithin(Duration timeLimit, const JobControl& control,
                           Duration startupTime = {});

    /// Returns the program's processor time, or a third of the wall-clock time while it sleeps. The
    /// value is updated only while we wait for the program.
    Duration timeUsed() const { return m_timeUsed; }

    /// Returns the program's processor time plus its time asleep, which leaves out waits for a
    /// core.
    Duration ownTime() const { return m_processorTime + m_timeAsleep; }

    /// Returns the program's resident memory in bytes, as last measured.
    std::uint64_t memoryUsed() const { return m_memoryUsed; }

    /// Returns whether a whole line is buffered, so that readLine would not wait.
    bool hasLine() const { return m_received.find('\n', m_consumed) != std::string::npos; }

    /// Returns the output that has arrived since the last line that was read.
    std::string_view partialLine() const { return std::string_view(m_received).substr(m_consumed); }

    /// Waits up to `grace` for the program to exit, and then kills it. Returns its exit status,
    /// which is never 0 after a crash.
    int finish(std::chrono::milliseconds grace = std::chrono::milliseconds(300));

    /// Calls finish(), and describes the exit: "exited with status 3", or "was ended by signal 11
    /// (Segmentation fault)".
    std::string exitDescription();

    /// Returns the last few thousand bytes of the program's standard error.
    std::string errorTail();

    /// Discards the standard error so far and updates timeUsed(), so that a reused program's next
    /// task is not charged for the last one.
    void resetForReuse();

    /// Returns how many bytes of the program's standard error have been read so far.
    std::size_t errorBytes() const { return m_errorBytes; }

private:
    /// Writes queued input, waits up to `timeout`, and reads any output and errors.
    void transfer(Duration timeout);
    /// Updates the time and memory used, and ends a program that is over its memory limit.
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

/// The exit status and output of a program that runToEnd ran.
struct ProcessResult {
    std::optional<int> status; ///< nullopt after a timeout
    QString output;            ///< the start of its standard output
    QString errors;            ///< the end of its standard error
};

/// Runs a program with no input, until it exits or has used `timeLimit`.
/// Throws StartError and Stopped.
ProcessResult runToEnd(const Launch& launch, std::chrono::milliseconds timeLimit,
                       const JobControl& control);

} // namespace playbench
