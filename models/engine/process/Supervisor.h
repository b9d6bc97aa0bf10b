#pragma once

#include "models/engine/process/Launch.h"

#include <chrono>
#include <sys/types.h>
#include <utility>

namespace playbench {

/// Owns a file descriptor.
class Descriptor {
public:
    explicit Descriptor(int number = -1) : m_number(number) {}
    Descriptor(Descriptor&& other) noexcept : m_number(std::exchange(other.m_number, -1)) {}
    Descriptor& operator=(Descriptor&& other) noexcept {
        std::swap(m_number, other.m_number);
        return *this;
    }
    ~Descriptor() { close(); }

    int number() const { return m_number; }
    bool isOpen() const { return m_number >= 0; }
    void close();

private:
    int m_number;
};

/// Our ends of a running program's streams.
///
/// A small supervisor process stands between us and the program. When the lifeline closes, as it
/// does even if we are killed, the supervisor ends the program and all that it started.
/// QProcess cannot promise that. This is the one part of running programs that is Linux's own.
struct Supervised {
    pid_t supervisor = -1;
    Descriptor input;
    Descriptor output;
    Descriptor errors;
    Descriptor lifeline; ///< the program's wait status can be read from it, once it has ended
};

/// The three streams do not block. Throws StartError.
Supervised startSupervised(const Launch& launch);

/// From now on, this process is refused memory beyond what it has and `bytes` more.
void capFurtherMemory(std::uint64_t bytes);

/// What a program and all that it started have used.
struct ProcessUsage {
    std::chrono::milliseconds processorTime{};
    std::uint64_t memory = 0; ///< resident now, in bytes

    /// Some thread is running, or is waiting for a core or for the disk.
    bool isAwake = false;
};

/// Of the descendants of this process, as Linux's /proc shows them.
ProcessUsage usageBelow(pid_t parent);

} // namespace playbench
