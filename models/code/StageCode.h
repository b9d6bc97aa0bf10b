#pragma once

#include "models/code/MyWork.h"
#include "models/engine/code/StageSession.h"
#include "models/support/TaskQueue.h"

namespace playbench {

/// The state of one page's "My code" switch. While the switch is on, this compiles the student's
/// work and holds the Java session that runs it.
class StageCode : public QObject {
    Q_OBJECT

public:
    enum class State {
        Off,
        NoWork,
        Waiting, ///< needs a call to run(), because other work was opened or there is no sandbox
        Building,
        Broken,
        Ready,
    };

    /// `stage` says which of the student's classes the page runs.
    StageCode(Stage stage, std::shared_ptr<MyWork> work);

    State state() const { return m_state; }
    bool isOn() const { return m_state != State::Off; }

    /// Returns whether the page can make calls now: "My code" is off, or the code is ready to run.
    bool canAnswer() const { return m_state == State::Off || m_state == State::Ready; }

    MyWork& myWork() const { return *m_work; }

    /// Returns the Java session, or null unless the state is Ready. Each save creates a new
    /// session. Use the session only inside tasks().
    const std::shared_ptr<StageSession>& session() const { return m_session; }

    /// Returns the queue for background calls to the student's code. A task that throws sets the
    /// state to Broken, and every state change stops all tasks.
    TaskQueue& tasks() { return m_tasks; }

    /// Returns why the code could not be compiled or run, when the state is Broken.
    const Outcome& problem() const { return m_problem; }

    /// Returns the student's source files as of the last finished build.
    const std::vector<JavaSource>& sources() const { return m_sources; }

    /// Returns why no sandbox is available. While this is not empty, run() runs without one.
    const QString& whyNoSandbox() const { return m_whyNoSandbox; }

public slots:
    void setOn(bool on);

    /// Compiles and starts the student's code, permitting it to run unsandboxed if it has to.
    void run();

    /// Records whether the page is visible. A hidden page delays recompiling until it is shown.
    void setShown(bool shown);

signals:
    void stateChanged();

private:
    void build();
    void rebuildIfShown();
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
