#include "models/platform/windows/Pipe.h"

#include <QUuid>

namespace playbench::platform {

/// This is a named pipe only because CreatePipe's pipes do not support overlapped I/O.
Handle Pipe::open(Direction direction) {
    const bool weRead = direction == Direction::FromThem;
    const std::wstring name =
        (R"(\\.\pipe\playbench-)" + QUuid::createUuid().toString(QUuid::Id128)).toStdWString();
    m_event = own(CreateEventW(nullptr, TRUE, FALSE, nullptr));
    m_transfer.hEvent = m_event.get();
    m_handle = own(CreateNamedPipeW(name.c_str(),
                                    (weRead ? PIPE_ACCESS_INBOUND : PIPE_ACCESS_OUTBOUND) |
                                        FILE_FLAG_OVERLAPPED | FILE_FLAG_FIRST_PIPE_INSTANCE,
                                    PIPE_TYPE_BYTE | PIPE_REJECT_REMOTE_CLIENTS, 1, m_buffer.size(),
                                    m_buffer.size(), 0, nullptr));
    if (!m_event || !m_handle) {
        return nullptr;
    }
    SECURITY_ATTRIBUTES inheritable{sizeof inheritable, nullptr, TRUE};
    Handle theirs = own(CreateFileW(name.c_str(),
                                    weRead ? GENERIC_WRITE | FILE_READ_ATTRIBUTES
                                           : GENERIC_READ | FILE_WRITE_ATTRIBUTES,
                                    0, &inheritable, OPEN_EXISTING, 0, nullptr));
    if (theirs && weRead) {
        startReading();
    }
    return theirs;
}

void Pipe::close() {
    // Windows uses the buffer until the transfer is over.
    if (DWORD size = 0; std::exchange(m_isBusy, false)) {
        CancelIoEx(m_handle.get(), &m_transfer);
        GetOverlappedResult(m_handle.get(), &m_transfer, &size, TRUE);
    }
    m_handle.reset();
}

void Pipe::readInto(std::string& text) {
    // Read twice, since the pending read took only the first write, and more may be queued.
    for (int time = 0; time < 2; ++time) {
        text.append(m_buffer.data(), collect());
        if (isOpen() && !m_isBusy) {
            startReading();
        }
    }
}

std::size_t Pipe::write(std::string_view bytes) {
    if (isOpen() && !m_isBusy) {
        const std::size_t size = bytes.copy(m_buffer.data(), m_buffer.size());
        noteStart(WriteFile(m_handle.get(), m_buffer.data(), size, nullptr, &m_transfer));
    }
    const std::size_t taken = collect();
    return isOpen() ? taken : bytes.size();
}

void Pipe::startReading() {
    noteStart(ReadFile(m_handle.get(), m_buffer.data(), m_buffer.size(), nullptr, &m_transfer));
}

void Pipe::noteStart(BOOL succeeded) {
    m_isBusy = succeeded != FALSE || GetLastError() == ERROR_IO_PENDING;
    if (!m_isBusy) {
        close();
    }
}

std::size_t Pipe::collect() {
    DWORD size = 0;
    if (hasFinished()) {
        m_isBusy = false;
        // Windows aborts a transfer when the thread that began it ends. The pipe is still good.
        if (GetOverlappedResult(m_handle.get(), &m_transfer, &size, FALSE) == FALSE &&
            GetLastError() != ERROR_OPERATION_ABORTED) {
            close();
        }
    }
    return size;
}

} // namespace playbench::platform
