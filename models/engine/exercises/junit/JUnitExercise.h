#pragma once

#include "models/engine/grading/Exercise.h"

namespace playbench {

/// The exercise in a folder with an exercise.json. Its model solution is graded first.
/// Throws InputError when the folder cannot mark anyone rightly; and StartError and Stopped.
Exercise junitExercise(const QString& path, const std::vector<Jar>& moreJars,
                       const QString& jdkFolder, Confinement confinement,
                       const JobControl& control);

} // namespace playbench
