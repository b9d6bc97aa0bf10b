#pragma once

#include "models/runs/TownRun.h"
#include "views/widgets/Page.h"

namespace playbench {

class ExperimentsPage : public Page {
    Q_OBJECT

public:
    ExperimentsPage() : Page(tr("Experiments"), tr("Not built yet."), {}) {}

signals:
    void runChosen(const playbench::TownSettings& run);
};

} // namespace playbench
