#pragma once

#include "models/support/SandboxChoice.h"
#include "models/support/TaskQueue.h"
#include "views/widgets/Controls.h"

#include <QCheckBox>

namespace playbench {

/// The permission to run without the sandbox. It appears only where the sandbox does not work,
/// which takes a moment to find out.
class SandboxTick : public QWidget {
    Q_OBJECT

public:
    explicit SandboxTick(SandboxChoice sandbox);
    ~SandboxTick() override { m_sandbox.set(Confinement::Sandboxed); } // the permission goes too

private:
    SandboxChoice m_sandbox;
    QCheckBox* m_tick = new QCheckBox(tr("Run without the sandbox"));
    TaskQueue m_probe;
};

} // namespace playbench
