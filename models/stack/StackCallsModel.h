#pragma once

#include "models/code/ResultListModel.h"
#include "models/code/StageCode.h"
#include "models/engine/code/stages/StackCall.h"
#include "models/stack/StackModel.h"

#include <QTimer>

namespace playbench {

/// The list of calls made on the stacks a and b, each with its expected and actual result. Stepping
/// through the list runs no code. When the student saves, the calls are run again, up to the first
/// wrong result.
class StackCallsModel : public QObject {
    Q_OBJECT

public:
    explicit StackCallsModel(StageCode* code);

    /// Returns stack "a" or "b" as it should be after the current call.
    StackModel* stack(const QString& name) { return name == "a" ? &m_a : &m_b; }

    /// Returns whether any call in the list is made on the named stack.
    bool hasStack(const QString& name) const;

    /// Returns the picture of the student's stack after the current call, or `callsBack` calls
    /// earlier. Returns null if there is none.
    const FieldPicture* picture(const QString& name, std::size_t callsBack = 0) const;

    ResultListModel* list() { return &m_list; }
    std::optional<CheckedCall> currentCall() const;

    /// Adds a call after the current one, and discards any later calls. A stack that the call needs
    /// is created first.
    void call(const StackCall& call);

    /// Adds the calls that create a new stack b and push each element of a on it.
    void copyAToB();

    /// Replaces the whole list with these calls.
    void load(const std::vector<StackCall>& calls);

    /// Replaces the list with the calls of a failing test case, and steps through them on a timer
    /// up to the wrong call.
    void playCase(const std::vector<StackCall>& calls);
    bool isPlaying() const { return m_isCase || m_playTimer.isActive(); }

    /// Moves the current position by this many calls. A negative number goes back.
    void step(int calls);

signals:
    void changed();

private:
    void append(const std::function<std::vector<StackCall>()>& makeCalls);
    /// Runs the calls again on the student's code, up to the first wrong result.
    void answerAll();
    void show(std::vector<StackStep> steps, std::size_t position);
    void goTo(std::size_t position);
    /// Returns how many calls can be stepped through: those that were run, or all if none was.
    std::size_t lastPosition() const;

    StageCode* m_code;
    std::shared_ptr<StackRunner> m_runner; // Null unless the student's code is ready.
    std::vector<StackStep> m_steps;
    std::size_t m_position = 0;   // How many calls have been made, up to the current one.
    std::size_t m_shownSteps = 0; // How many calls have been applied to m_a and m_b.
    bool m_isCase = false;        // The steps are a test case that has not been run yet.
    QTimer m_playTimer;
    StackModel m_a;
    StackModel m_b;
    ResultListModel m_list;
};

} // namespace playbench
