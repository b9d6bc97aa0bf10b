#pragma once

#include "models/platform/Launch.h"

#include <chrono>
#include <string>
#include <string_view>

namespace playbench::platform {

/// What a program and all that it started have used. What cannot be measured stays zero.
struct Usage {
    std::chrono::milliseconds processorTime{};
    std::uint64_t memory = 0; ///< resident now, in bytes

    /// Some thread is running, or is waiting for a core or for the disk.
    bool isAwake = false;
};

struct Exit {
    int status = 0;         ///< never 0 after a crash
    std::string crash = {}; ///< "signal 11 (Segmentation fault)"; empty if it simply exited
};

/// A running program and its three streams. When it ends, so does all that it started; and all of
/// them end with us, even if we are killed. QProcess cannot promise that.
///
/// Only wait() and end() block. Call end() once, before destroying this.
class Child {
public:
    /// Throws StartError.
    explicit Child(const Launch& launch);
    Child(const Child&) = delete;
    Child& operator=(const Child&) = delete;
    ~Child();

    /// Returns how many bytes it has taken. Offer the rest again. A program that has closed its
    /// input takes them all, and its silence will tell.
    std::size_t write(std::string_view bytes);
    void closeInput();

    struct Readable {
        bool output = false;
        bool errors = false;
    };

    /// Until there is something to read, or room for what write() left.
    Readable wait(std::chrono::milliseconds patience);

    /// Each appends what has come, if anything has.
    void readOutput(std::string& text);
    void readErrors(std::string& text);
    bool isOutputOpen() const;

    Usage usage() const;

    /// Gives it this long to exit by itself.
    Exit end(std::chrono::milliseconds grace);

private:
    struct State;
    std::unique_ptr<State> m_state;
};

} // namespace playbench::platform
