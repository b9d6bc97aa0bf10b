#include "models/support/UndoHistory.h"

#include <utility>

namespace playbench {
namespace {

struct SwapCommand : QUndoCommand {
    SwapCommand(std::function<void()> exchange, std::size_t size)
        : swap(std::move(exchange)), bytes(size) {}

    void undo() override { swap(); }

    /// QUndoStack calls this for a new command too, whose change is already made.
    void redo() override {
        if (!std::exchange(isNew, false)) {
            swap();
        }
    }

    mutable std::function<void()> swap; ///< empty once the step is forgotten
    std::size_t bytes;
    bool isNew = true;
};

const SwapCommand& commandAt(const QUndoStack& stack, int index) {
    return static_cast<const SwapCommand&>(*stack.command(index));
}

} // namespace

UndoHistory::UndoHistory() {
    constexpr int mostSteps = 10'000;
    m_stack.setUndoLimit(mostSteps);
}

void UndoHistory::record(std::function<void()> swap, std::size_t bytes) {
    constexpr std::size_t mostBytes = std::size_t{256} << 20;
    m_stack.push(new SwapCommand(std::move(swap), bytes));
    for (int step = m_stack.count() - 2; step >= 0; --step) {
        bytes += commandAt(m_stack, step).bytes;
        if (bytes > mostBytes) {
            commandAt(m_stack, step).swap = nullptr;
        }
    }
}

bool UndoHistory::canUndo() const {
    return m_stack.canUndo() && commandAt(m_stack, m_stack.index() - 1).swap;
}

void UndoHistory::undo() {
    if (canUndo()) {
        m_stack.undo();
    }
}

} // namespace playbench
