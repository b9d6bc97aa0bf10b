#pragma once

#include <csignal>
#include <sys/resource.h>

namespace playbench::test {

/// While this lives, no file can grow past a size. A write that tries fails as on a full disk, or
/// has the process killed in the middle of it.
class DiskFault {
public:
    enum class Kind { FullDisk, Kill };

    DiskFault(Kind kind, rlim_t room)
        : m_usualHandler(std::signal(SIGXFSZ, kind == Kind::Kill ? +[](int) { std::raise(SIGKILL); }
                                                                 : SIG_IGN)) {
        getrlimit(RLIMIT_FSIZE, &m_usualLimit);
        const rlimit limit{room, m_usualLimit.rlim_max};
        setrlimit(RLIMIT_FSIZE, &limit);
    }
    DiskFault(const DiskFault&) = delete;
    DiskFault& operator=(const DiskFault&) = delete;
    ~DiskFault() {
        setrlimit(RLIMIT_FSIZE, &m_usualLimit);
        std::signal(SIGXFSZ, m_usualHandler);
    }

private:
    void (*m_usualHandler)(int);
    rlimit m_usualLimit{};
};

} // namespace playbench::test
