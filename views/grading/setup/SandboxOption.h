#pragma once

#include "models/support/SandboxChoice.h"
#include "models/support/TaskQueue.h"
#include "views/widgets/Controls.h"

#include <QCheckBox>

namespace playbench {

/// The "Run without the sandbox" check box. It appears only if a background test finds that the
/// sandbox does not work.
class SandboxOption : public QWidget {
    Q_OBJECT

public:
    explicit SandboxOption(SandboxChoice sandbox);
    ~SandboxOption() override { m_sandbox.set(Confinement::Sandboxed); } // revokes the permission

private:
    SandboxChoice m_sandbox;
    QCheckBox* m_checkBox = new QCheckBox(tr("Run without the sandbox"));
    TaskQueue m_probe;
};

} // namespace playbench
