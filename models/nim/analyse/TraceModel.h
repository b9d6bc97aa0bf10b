#pragma once

#include "models/code/ResultListModel.h"
#include "models/engine/code/stages/PlayerTrace.h"
#include "models/stack/StackModel.h"
#include "models/support/TaskQueue.h"

namespace playbench {

/// The stack calls of a Java player on one tower, to step through.
class TraceModel : public QObject {
    Q_OBJECT

public:
    TraceModel();

    /// Runs the player once, and ends on its move.
    void trace(const PlayerSpec& player, const ProgramRules& rules, const Position& tower);
    void clear();

    bool isBusy() const { return m_tasks.isBusy(); }
    ResultListModel* list() { return &m_list; }

    /// Null until there is a trace.
    const PlayerTrace::Step* currentStep() const;
    const std::vector<JavaSource>& sources() const { return m_trace.sources; }

    /// The stack that the current step called, as it was afterwards.
    const StackModel* stack() const { return &m_stack; }

    /// All that the player had printed by the current step.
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
