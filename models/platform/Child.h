#pragma once

#include "models/platform/Launch.h"

#include <chrono>
#include <string>
#include <string_view>

namespace playbench::platform {

/// The time and memory used by a program and its descendants. What cannot be measured stays zero.
struct Usage {
    std::chrono::milliseconds processorTime{};
    std::uint64_t memory = 0; ///< resident now, in bytes

    /// Whether any thread is running, or is waiting for a core or for the disk.
    bool isAwake = false;
};

/// How a program ended.
struct Exit {
    int status = 0;         ///< never 0 after a crash
    std::string crash = {}; ///< "signal 11 (Segmentation fault)"; empty if it simply exited
};

/// A child process and its three standard streams. Its descendants end with it, and all of them end
/// with Playbench, even if Playbench is killed. QProcess cannot promise that.
///
/// Only wait() and end() block. Call end() once, before destroying this.
class Child {
public:
    /// Starts the program. Throws StartError.
    explicit Child(const Launch& launch);
    Child(const Child&) = delete;
    Child& operator=(const Child&) = delete;
    ~Child();

    /// Writes to the program's input, and returns how many bytes were taken; send the rest later.
    /// If the program has closed its input, all the bytes are discarded and count as taken.
    std::size_t write(std::string_view bytes);
    void closeInput();

    /// Which of the program's standard output and standard error have something to read.
    struct Readable {
        bool output = false;
        bool errors = false;
    };

    /// Waits until there is something to read, or room for the bytes that write() did not take.
    Readable wait(std::chrono::milliseconds timeout);

    /// Appends any available standard output to `text`, without blocking.
    void readOutput(std::string& text);

    /// Appends any available standard error to `text`, without blocking.
    void readErrors(std::string& text);
    bool isOutputOpen() const;

    Usage usage() const;

    /// Waits up to `grace` for the program to exit, and then kills it and its descendants.
    Exit end(std::chrono::milliseconds grace);

private:
    struct State;
    std::unique_ptr<State> m_state;
};

} // namespace playbench::platform
