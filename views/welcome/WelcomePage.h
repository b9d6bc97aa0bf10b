#pragma once

#include "views/page/Page.h"

namespace playbench {

/// What Playbench is, and the ways in.
class WelcomePage : public Page {
    Q_OBJECT

public:
    enum class Way { Gauntlet, Halloween, Memory, Balloons, PlayNim, CheckMyWork, GradeAClass };

    WelcomePage();

signals:
    void chosen(playbench::WelcomePage::Way way);

private:
    QLayout* buildWays();
};

} // namespace playbench
