#pragma once

#include "models/engine/process/Process.h"
#include "models/engine/process/Sandbox.h"

#include <map>
#include <mutex>

namespace playbench {

/// Warm processes that wait for their next piece of work. Any thread may use it.
class IdleProcesses {
public:
    /// Null when none is waiting.
    std::unique_ptr<Process> take(Confinement confinement) {
        const std::scoped_lock guard(m_mutex);
        auto idle = m_processes.extract(confinement);
        return idle ? std::move(idle.mapped()) : nullptr;
    }

    void keep(Confinement confinement, std::unique_ptr<Process> process) {
        const std::scoped_lock guard(m_mutex);
        m_processes.emplace(confinement, std::move(process));
    }

    bool has(Confinement confinement) const {
        const std::scoped_lock guard(m_mutex);
        return m_processes.contains(confinement);
    }

private:
    mutable std::mutex m_mutex;
    std::multimap<Confinement, std::unique_ptr<Process>> m_processes;
};

} // namespace playbench
