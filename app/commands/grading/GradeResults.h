#pragma once

#include "models/engine/exercises/nim/BaselineScores.h"
#include "models/engine/grading/GradingSession.h"

#include <QJsonObject>

namespace playbench {

/// The results of `playbench grade`, which can be printed as text or JSON.
struct GradeResults {
    GradingSession session;
    std::optional<BaselineScores> baselines = {}; ///< only for Tower Nim
    QStringList warnings = {};

    /// Returns the names of the teams that have not been graded yet.
    QStringList notGraded() const;

    /// Returns the lines to print before grading starts: baseline scores and warnings.
    QStringList preamble() const;

    QStringList text() const;
    QJsonObject json() const;
};

} // namespace playbench
