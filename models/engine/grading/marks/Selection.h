#pragma once

#include "models/engine/grading/intake/Submission.h"
#include "models/engine/grading/marks/MarkingScheme.h"
#include "models/engine/java/JavaCompiler.h"

namespace playbench {

/// Chooses the submitted files for a required class. A file that the marking says to use wins over
/// other versions. Throws the same exceptions as JavaCompiler.
Selection selectSources(const Submission& submission, const RequiredClass& required,
                        const MarkingScheme& marking, JavaCompiler& compiler,
                        const JobControl& control);

/// Chooses the files for a required class from sources that are already outlined. The paths in
/// `use` win over other versions.
Selection selectAmong(std::vector<JavaSource> sources, const Submission& submission,
                      const RequiredClass& required, const JavaKit& kit, const QStringList& use);

} // namespace playbench
