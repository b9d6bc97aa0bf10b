#pragma once

#include <cstddef>
#include <deque>
#include <functional>

namespace playbench {

/// An undo stack for a model whose state is a value. The oldest steps are dropped to limit memory.
class UndoHistory {
public:
    /// Records a change that has just been made. `swap` exchanges the model's state with the one
    /// that it holds, so it serves for both undo and redo. `bytes` is the size of that state.
    void record(std::function<void()> swap, std::size_t bytes = 0);

    bool canUndo() const { return m_applied > 0; }
    bool canRedo() const { return m_applied < m_steps.size(); }
    void undo();
    void redo();
    void clear();

private:
    struct Step {
        std::function<void()> swap;
        std::size_t bytes;
    };

    std::deque<Step> m_steps;  ///< The oldest step is first.
    std::size_t m_applied = 0; ///< The steps from this index on have been undone.
    std::size_t m_bytes = 0;   ///< The total size of m_steps.
};

} // namespace playbench
