#pragma once

#include "models/code/ResultListModel.h"
#include "models/code/StageCode.h"
#include "models/engine/code/stages/StackCall.h"
#include "models/stack/StackModel.h"

#include <QTimer>

namespace playbench {

/// The calls made on the stacks a and b, each with its answers. Going back and forth among them
/// runs no code. After a save they are all made again, up to the first that is wrong.
class StackCallsModel : public QObject {
    Q_OBJECT

public:
    explicit StackCallsModel(StageCode* code);

    /// As it should be after the current call.
    StackModel* stack(const QString& name) { return name == "a" ? &m_a : &m_b; }
    bool isMade(const QString& name) const;

    /// The student's, after the current call or so many before it. Null when there is none to draw.
    const FieldPicture* picture(const QString& name, std::size_t callsBack = 0) const;

    ResultListModel* list() { return &m_list; }
    std::optional<CheckedCall> currentCall() const;

    /// Follows the current call, in place of any that did. A stack that it needs is made first.
    void call(const StackCall& call);
    void copyAToB();

    /// Starts again with these calls.
    void load(const std::vector<StackCall>& calls);

    /// The same for a case that fails, which plays by itself up to the wrong call.
    void playCase(const std::vector<StackCall>& calls);
    bool isPlaying() const { return m_isCase || m_player.isActive(); }

    /// By so many calls, back or forward.
    void step(int calls);

signals:
    void changed();

private:
    void append(const std::function<std::vector<StackCall>()>& makeCalls);
    void answerAll();
    void show(std::vector<StackStep> steps, std::size_t position);
    void goTo(std::size_t position);
    std::size_t reach() const;

    StageCode* m_code;
    std::shared_ptr<StackRunner> m_runner; // null unless the code is ready
    std::vector<StackStep> m_steps;
    std::size_t m_position = 0;   // how many have been made
    std::size_t m_shownSteps = 0; // how many m_a and m_b have had
    bool m_isCase = false;        // the steps are a case that has yet to be answered
    QTimer m_player;
    StackModel m_a;
    StackModel m_b;
    ResultListModel m_list;
};

} // namespace playbench
