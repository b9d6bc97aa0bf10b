#pragma once

#include "models/engine/exercises/nim/BaselineScores.h"
#include "models/engine/grading/intake/ClassMatch.h"

#include <QJsonObject>

namespace playbench {

/// What `playbench grade` found, and how it is printed.
struct GradeResults {
    MarkingScheme marking;
    std::vector<Submission> rows = {};
    std::vector<Marks> marks = {}; ///< of the first rows, if it was interrupted
    std::optional<ClassMatch> match = {};
    std::optional<BaselineScores> baselines = {}; ///< only for Tower Nim
    QStringList passedOver = {};
    QStringList warnings = {};

    QStringList notGraded() const;

    /// What is worth knowing before the wait.
    QStringList announcement() const;

    QStringList text() const;
    QJsonObject json() const;
};

} // namespace playbench
