#pragma once

#include "models/engine/grading/intake/StudentMatch.h"
#include "models/engine/java/JavaCompiler.h"
#include "models/engine/jobs/Job.h"

namespace playbench {

/// Compiles and tests each part, or takes from the cache what has not changed. Each part has a cap
/// on its time. Throws Stopped, and StartError when this computer cannot run Java or the sandbox.
Assessment assess(const Submission& submission, const MarkingScheme& marking,
                  JavaCompiler& compiler, const JobControl& control);

/// One for each submission that is finished, in their order.
using Assessments = std::vector<std::shared_ptr<const Assessment>>;

std::unique_ptr<Job<Assessments>>
startGrading(const std::shared_ptr<const std::vector<Submission>>& submissions,
             const MarkingScheme& marking, unsigned threads = allCores());

} // namespace playbench
