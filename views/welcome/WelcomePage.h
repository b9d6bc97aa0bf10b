#pragma once

#include "views/widgets/Page.h"

namespace playbench {

/// What Playbench is, and four ways in.
class WelcomePage : public Page {
    Q_OBJECT

public:
    enum class Way { CheckMyWork, GradeAClass, Lecture, Play };

    WelcomePage();

signals:
    void chosen(playbench::WelcomePage::Way way);

private:
    QLayout* buildExercises();
    QLayout* buildWays();
};

} // namespace playbench
