#pragma once

#include "models/code/MyWork.h"
#include "models/engine/code/StageSession.h"
#include "models/support/TaskQueue.h"

namespace playbench {

/// The switch between the rules and "My code" on one page, and that code once it is compiled.
class StageCode : public QObject {
    Q_OBJECT

public:
    enum class State {
        Off,
        NoWork,
        Waiting, ///< for run(), after other work was opened or when there is no sandbox
        Building,
        Broken,
        Ready,
    };

    StageCode(Stage stage, std::shared_ptr<MyWork> work);

    State state() const { return m_state; }
    bool isOn() const { return m_state != State::Off; }

    /// Whether the page's calls can be answered now, by the rules or by the code.
    bool canAnswer() const { return m_state == State::Off || m_state == State::Ready; }

    MyWork& myWork() const { return *m_work; }

    /// Null unless it is ready. Each save makes another. Use it only in tasks().
    const std::shared_ptr<StageSession>& session() const { return m_session; }

    /// A task that fails makes the code Broken. They are all stopped when the state changes.
    TaskQueue& tasks() { return m_tasks; }

    /// Both are of the last build that ended.
    const Outcome& problem() const { return m_problem; }
    const std::vector<JavaSource>& sources() const { return m_sources; }

    /// Not empty while run() would run the code with no sandbox.
    const QString& whyNoSandbox() const { return m_whyNoSandbox; }

public slots:
    void setOn(bool on);
    void run();

    /// While nobody can see the page, a save is only noted.
    void setShown(bool shown);

signals:
    void stateChanged();

private:
    void build();
    void noteSave();
    void setState(State state, std::shared_ptr<StageSession> session = nullptr);

    Stage m_stage;
    std::shared_ptr<MyWork> m_work;
    State m_state = State::Off;
    bool m_isShown = true;
    bool m_isStale = false;
    std::shared_ptr<StageSession> m_session;
    Outcome m_problem;
    std::vector<JavaSource> m_sources;
    QString m_whyNoSandbox;
    TaskQueue m_tasks;
};

} // namespace playbench
