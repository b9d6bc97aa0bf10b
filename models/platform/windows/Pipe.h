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

    /// Returns their end, which they can inherit; or null, with the cause in GetLastError().
    Handle open(Direction direction);
    void close();
    bool isOpen() const { return m_handle != nullptr; }

    /// Appends what has come, and closes the pipe at the end of its stream.
    void readInto(std::string& text);

    /// As Child::write.
    std::size_t write(std::string_view bytes);

    /// Signalled when the transfer is over. Null when none is under way.
    HANDLE event() const { return m_isBusy ? m_event.get() : nullptr; }
    bool hasFinished() const { return m_isBusy && HasOverlappedIoCompleted(&m_transfer); }

private:
    void startReading();
    void noteStart(BOOL succeeded);

    /// How many bytes the transfer moved: 0 while it goes on.
    std::size_t collect();

    Handle m_handle;
    Handle m_event;
    OVERLAPPED m_transfer{};
    bool m_isBusy = false;
    std::array<char, 65'536> m_buffer{};
};

} // namespace playbench::platform
