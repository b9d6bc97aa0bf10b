#include "models/support/UndoHistory.h"

#include <utility>

namespace playbench {

void UndoHistory::record(std::function<void()> swap, std::size_t bytes) {
    constexpr std::size_t maxSteps = 10'000;
    constexpr std::size_t maxBytes = std::size_t{256} << 20;
    while (canRedo()) {
        m_bytes -= m_steps.back().bytes;
        m_steps.pop_back();
    }
    m_steps.push_back({std::move(swap), bytes});
    m_bytes += bytes;
    // The newest step is kept, however large it is.
    while (m_steps.size() > 1 && (m_steps.size() > maxSteps || m_bytes > maxBytes)) {
        m_bytes -= m_steps.front().bytes;
        m_steps.pop_front();
    }
    m_applied = m_steps.size();
}

void UndoHistory::undo() {
    if (canUndo()) {
        m_steps[m_applied - 1].swap();
        --m_applied;
    }
}

void UndoHistory::redo() {
    if (canRedo()) {
        m_steps[m_applied].swap();
        ++m_applied;
    }
}

void UndoHistory::clear() {
    m_steps.clear();
    m_applied = 0;
    m_bytes = 0;
}

} // namespace playbench
