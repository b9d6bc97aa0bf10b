#pragma once

#include "models/engine/grading/intake/Submission.h"
#include "models/engine/grading/marks/MarkingScheme.h"
#include "models/engine/java/JavaCompiler.h"

namespace playbench {

/// A file that the marking says to use counts, and others of its class do not.
/// Throws as JavaCompiler does.
Selection selectSources(const Submission& submission, const RequiredClass& required,
                        const MarkingScheme& marking, JavaCompiler& compiler,
                        const JobControl& control);

} // namespace playbench
