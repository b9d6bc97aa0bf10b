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

/// The same, among sources that have their outlines. `use` are the paths of the files that count.
Selection selectAmong(std::vector<JavaSource> sources, const Submission& submission,
                      const RequiredClass& required, const JavaKit& kit, const QStringList& use);

} // namespace playbench
