#pragma once

#include <memory>
#include <windows.h>

namespace playbench::platform {

struct HandleCloser {
    void operator()(HANDLE handle) const { CloseHandle(handle); }
};

/// Owns a handle, or is null.
using Handle = std::unique_ptr<void, HandleCloser>;

/// Takes ownership of a handle. Both failure values, null and INVALID_HANDLE_VALUE, give null.
inline Handle own(HANDLE handle) {
    return Handle(handle == INVALID_HANDLE_VALUE ? nullptr : handle);
}

} // namespace playbench::platform
