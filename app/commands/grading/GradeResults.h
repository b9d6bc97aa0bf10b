#pragma once

#include "models/engine/exercises/nim/BaselineScores.h"
#include "models/engine/grading/GradingSession.h"

#include <QJsonObject>

namespace playbench {

/// What `playbench grade` found, and how it is printed.
struct GradeResults {
    GradingSession session;
    std::optional<BaselineScores> baselines = {}; ///< only for Tower Nim
    QStringList warnings = {};

    QStringList notGraded() const;

    /// What is worth knowing before the wait.
    QStringList announcement() const;

    QStringList text() const;
    QJsonObject json() const;
};

} // namespace playbench
