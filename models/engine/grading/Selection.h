#pragma once

#include "models/engine/grading/Assessment.h"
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

/// `use` settles rivalries: a file listed there counts, and others of its class do not.
/// Throws as JavaCompiler does.
Selection selectSources(const Submission& submission, const QString& type, const QStringList& use,
                        JavaCompiler& compiler, Confinement confinement, const JobControl& control);

} // namespace playbench
