#include "views/grading/setup/SandboxTick.h"

#include "models/engine/java/JavaHarness.h"
#include "models/engine/text/Wording.h"

namespace playbench {

SandboxTick::SandboxTick(SandboxChoice sandbox) : m_sandbox(std::move(sandbox)) {
    QLabel* problem = makeLabel({}, theme::Type::Body, Tone::Danger);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(problem);
    column->addWidget(m_tick);
    hide();
    connect(m_tick, &QCheckBox::toggled, this, [this](bool on) {
        m_sandbox.set(on ? Confinement::Unconfined : Confinement::Sandboxed);
    });
    connect(&m_probe, &JobWatcher::polled, this, [this, problem] {
        if (m_probe.hasEnded()) {
            const QString cause = m_probe->snapshot();
            problem->setText(m_probe->failure() ? messageOf(m_probe->failure())
                                                : tr("There is no sandbox: %1. Without one, a "
                                                     "submission can do all that you can.")
                                                      .arg(cause));
            m_tick->setHidden(cause.isEmpty());
            setVisible(m_probe->failure() || !cause.isEmpty());
        }
    });
    m_probe.reset(startTask<QString>(sandboxProblem));
}

} // namespace playbench
