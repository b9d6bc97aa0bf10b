#include "models/code/StageCode.h"

namespace playbench {

StageCode::StageCode(Stage stage, std::shared_ptr<MyWork> work)
    : m_stage(stage), m_work(std::move(work)) {
    connect(m_work.get(), &MyWork::changed, this, &StageCode::rebuildIfShown);
    connect(m_work.get(), &MyWork::opened, this, [this] {
        if (isOn()) {
            setState(m_work->isChosen() ? State::Waiting : State::NoWork);
        }
    });
    connect(&m_tasks, &TaskQueue::failed, this, [this](const QString& message) {
        m_problem = {.summary = message.section('\n', 0, 0), .detail = message.section('\n', 1)};
        setState(State::Broken);
    });
}

void StageCode::setOn(bool on) {
    if (on == isOn()) {
        return;
    }
    m_isShown = true;
    if (!on) {
        setState(State::Off);
    } else if (m_work->isChosen()) {
        build();
    } else {
        setState(State::NoWork);
    }
}

void StageCode::run() {
    if (!m_whyNoSandbox.isEmpty()) {
        m_work->allowUnconfined();
    }
    build();
}

void StageCode::setShown(bool shown) {
    m_isShown = shown;
    if (shown && m_isStale) {
        rebuildIfShown();
    }
}

void StageCode::rebuildIfShown() {
    m_isStale = m_state >= State::Building;
    if (m_isStale && m_isShown) {
        build();
    }
}

void StageCode::build() {
    m_work->watch();
    m_whyNoSandbox.clear();
    setState(State::Building);
    m_tasks.replace([this, stage = m_stage, work = m_work->work(), compiler = m_work->compiler()](
                        const JobControl& control) -> TaskQueue::Finish {
        try {
            const StageBuild built = compiler->build(stage, work, control);
            const auto session =
                built.java ? std::make_shared<StageSession>(built, control) : nullptr;
            return [=, this] {
                m_problem = built.problem;
                m_sources = built.sources;
                setState(session ? State::Ready : State::Broken, session);
            };
        } catch (const NoSandbox& missing) {
            return [this, cause = missing.cause()] {
                m_whyNoSandbox = cause;
                setState(State::Waiting);
            };
        }
    });
}

void StageCode::setState(State state, std::shared_ptr<StageSession> session) {
    m_tasks.stop();
    m_state = state;
    m_isStale = false;
    m_session = std::move(session);
    emit stateChanged();
}

} // namespace playbench
