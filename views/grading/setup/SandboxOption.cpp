#include "views/grading/setup/SandboxOption.h"

#include "models/engine/java/JavaHarness.h"

namespace playbench {

SandboxOption::SandboxOption(SandboxChoice sandbox) : m_sandbox(std::move(sandbox)) {
    QLabel* problem = makeLabel({}, theme::Type::Body, Tone::Danger);
    setLayout(makeColumn({problem, m_checkBox}));
    hide();
    connect(m_checkBox, &QCheckBox::toggled, this, [this](bool on) {
        m_sandbox.set(on ? Confinement::Unconfined : Confinement::Sandboxed);
    });
    connect(&m_probe, &TaskQueue::failed, this, [this, problem](const QString& message) {
        problem->setText(message);
        m_checkBox->hide();
        show();
    });
    // Wait until this widget has a parent, or showing it would open a window.
    QTimer::singleShot(0, this, [this, problem] {
        m_probe.replace([this, problem](const JobControl& control) {
            return [this, problem, cause = sandboxProblem(control)] {
                problem->setText(tr("There is no sandbox: %1. Without one, a submission can do all "
                                    "that you can.")
                                     .arg(cause));
                setHidden(cause.isEmpty());
            };
        });
    });
}

} // namespace playbench
