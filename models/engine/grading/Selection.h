#pragma once

#include "models/engine/grading/MarkingScheme.h"
#include "models/engine/grading/Submission.h"
#include "models/engine/java/JavaCompiler.h"

namespace playbench {

/// The one file that declares a class, and what it needs; or why there is no such one.
struct Selection {
    std::optional<JavaTarget> target;
    Outcome obstacle = {};

    /// Differing files, of which a person must choose.
    std::vector<JavaSource> conflictingFiles = {};
};

/// A file that the marking says to use counts, and others of its class do not.
/// Throws as JavaCompiler does.
Selection selectSources(const Submission& submission, const Exercise::Part& part,
                        const MarkingScheme& marking, JavaCompiler& compiler,
                        const JobControl& control);

} // namespace playbench
