#pragma once

#include "models/grading/Assessment.h"
#include "models/grading/Submission.h"

namespace playbench {

/// The one file that declares a class, and what it reaches; or why there is no such one.
struct Selection {
    std::vector<JavaSource> sources; ///< that file first
    Outcome obstacle;
    QStringList rivals = {};
};

/// `use` settles rivalries: a file listed there counts, and others of its class do not.
Selection selectSources(const Submission& submission, const QString& type, const QStringList& use);

} // namespace playbench
