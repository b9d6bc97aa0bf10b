#pragma once

#include "models/platform/windows/Handle.h"

#include <array>
#include <string>
#include <string_view>

namespace playbench::platform {

/// Our end of a pipe to another program. It never blocks: a transfer goes on in the background,
/// and a later call collects it.
class Pipe {
public:
    enum class Direction { FromThem, ToThem };

    Pipe() = default;
    Pipe(const Pipe&) = delete;
    Pipe& operator=(const Pipe&) = delete;
    ~Pipe() { close(); }

    /// Creates the pipe, and returns the inheritable handle of the other program's end. Returns
    /// null on failure, with the cause in GetLastError().
    Handle open(Direction direction);
    void close();
    bool isOpen() const { return m_handle != nullptr; }

    /// Appends the bytes that have arrived to `text`, and closes the pipe at the end of its stream.
    void readInto(std::string& text);

    /// Returns how many bytes were written; send the rest later. A closed pipe discards them all.
    std::size_t write(std::string_view bytes);

    /// Returns the event that is signalled when the current transfer ends, or null if there is
    /// none.
    HANDLE event() const { return m_isBusy ? m_event.get() : nullptr; }
    bool hasFinished() const { return m_isBusy && HasOverlappedIoCompleted(&m_transfer); }

private:
    void startReading();
    /// Records whether a read or write has begun, and closes the pipe if it failed to.
    void noteStart(BOOL succeeded);

    /// Returns how many bytes the finished transfer moved, or 0 while it is still running.
    std::size_t collect();

    Handle m_handle;
    Handle m_event;
    OVERLAPPED m_transfer{};
    bool m_isBusy = false;
    std::array<char, 65'536> m_buffer{};
};

} // namespace playbench::platform
