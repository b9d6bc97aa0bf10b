#pragma once

#include "models/engine/grading/intake/StudentMatch.h"
#include "models/engine/java/JavaCompiler.h"
#include "models/engine/jobs/Job.h"

namespace playbench {

/// Compiles and tests each part of a submission under a timeout, reusing cached results. Throws
/// Stopped, and StartError if this computer cannot run Java or the sandbox.
Assessment assess(const Submission& submission, const MarkingScheme& marking,
                  JavaCompiler& compiler, const JobControl& control);

/// The assessments of the submissions graded so far, in the submissions' order.
using Assessments = std::vector<std::shared_ptr<const Assessment>>;

/// Starts a background job that assesses each submission.
std::unique_ptr<Job<Assessments>>
startGrading(const std::shared_ptr<const std::vector<Submission>>& submissions,
             const MarkingScheme& marking, unsigned threads = allCores());

} // namespace playbench
