#pragma once

#include <QUndoStack>

#include <functional>

namespace playbench {

/// Undo and redo for a model whose state is a value. Old steps are forgotten to bound the memory.
class UndoHistory {
public:
    UndoHistory();

    /// Records a change that has just been made. `swap` exchanges the model's state with the one
    /// that it holds, so it serves for both undo and redo. `bytes` is the size of that state.
    void record(std::function<void()> swap, std::size_t bytes = 0);

    bool canUndo() const;
    bool canRedo() const { return m_stack.canRedo(); }
    void undo();
    void redo() { m_stack.redo(); }
    void clear() { m_stack.clear(); }

private:
    QUndoStack m_stack;
};

} // namespace playbench
