#pragma once

#include "models/grading/Assessment.h"
#include "models/grading/Marking.h"
#include "models/grading/Submission.h"
#include "models/jobs/Job.h"

namespace playbench {

/// The one file that declares a class, and what it reaches; or why there is no such one.
struct Selection {
    std::vector<JavaSource> sources; ///< that file first
    Outcome obstacle;
    QStringList rivals = {};
};

/// `use` settles rivalries: a file listed there counts, and others of its class do not.
Selection selectSources(const Submission& submission, const QString& type, const QStringList& use);

/// Compiles and tests both files, or takes from the cache what has not changed.
/// Throws Stopped, and StartError when Java or the sandbox cannot run at all.
Assessment assess(const Submission& submission, const QStringList& use,
                  const GradingSettings& settings, const Control& control);

/// One for each submission that is finished, in their order.
using Assessments = std::vector<std::shared_ptr<const Assessment>>;

std::unique_ptr<Job<Assessments>>
startGrading(const std::shared_ptr<const std::vector<Submission>>& submissions,
             const Marking& marking, unsigned threads = allCores());

} // namespace playbench
