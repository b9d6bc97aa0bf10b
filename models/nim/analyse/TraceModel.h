#pragma once

#include "models/code/ResultListModel.h"
#include "models/engine/code/stages/PlayerTrace.h"
#include "models/stack/StackModel.h"
#include "models/support/TaskQueue.h"

namespace playbench {

/// Records the stack calls that a Java player makes on one tower, for the user to step through.
class TraceModel : public QObject {
    Q_OBJECT

public:
    TraceModel();

    /// Runs the player once in the background, and selects the last step, which is its move.
    void trace(const PlayerSpec& player, const PlayerOptions& rules, const Position& tower);
    void clear();

    bool isBusy() const { return m_tasks.isBusy(); }
    /// Returns the list of the recorded calls.
    ResultListModel* list() { return &m_list; }

    /// Returns the selected step, or null if there is no trace.
    const PlayerTrace::Step* currentStep() const;
    const std::vector<JavaSource>& sources() const { return m_trace.sources; }

    /// Returns the stack that the selected step called, as it was after the call.
    const StackModel* stack() const { return &m_stack; }

    /// Returns everything that the player printed up to and including the selected step.
    QString printed() const;

    const QString& failure() const { return m_failure; }

signals:
    void changed();

private:
    void show(PlayerTrace trace, const QString& failure);
    void showStep();

    PlayerTrace m_trace;
    QString m_failure;
    StackModel m_stack;
    ResultListModel m_list;
    TaskQueue m_tasks;
};

} // namespace playbench
