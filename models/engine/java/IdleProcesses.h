#pragma once

#include "models/engine/process/Process.h"
#include "models/engine/process/Sandbox.h"

#include <map>
#include <mutex>

namespace playbench {

/// A thread-safe pool of running processes that wait to be reused.
class IdleProcesses {
public:
    /// Removes and returns an idle process with this confinement, or null if there is none.
    std::unique_ptr<Process> take(Confinement confinement) {
        const std::scoped_lock guard(m_mutex);
        auto idle = m_processes.extract(confinement);
        return idle ? std::move(idle.mapped()) : nullptr;
    }

    /// Adds a process to the pool.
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
