#pragma once

#include "models/engine/grading/Exercise.h"

namespace playbench {

/// Loads the exercise from a folder with an exercise.json, and checks that its model solution
/// passes. Throws InputError if the exercise is unusable, and also StartError and Stopped.
Exercise junitExercise(const QString& path, const std::vector<Jar>& moreJars,
                       const QString& jdkFolder, Confinement confinement,
                       const JobControl& control);

} // namespace playbench
