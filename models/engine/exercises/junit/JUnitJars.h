#pragma once

#include "models/engine/exercises/junit/ExerciseFolder.h"

#include <set>

namespace playbench {

/// 4, 5 or both; JUnit 6 counts as 5. The compiler must have JUnit before it can read the tests,
/// so this goes by their text.
std::set<int> junitVersionsIn(const std::vector<JavaSource>& sources);

/// The exercise's jars, with its own JUnit first. The system's JUnit is used where that one is
/// absent or cannot run, which adds to the folder's warnings. Throws InputError when neither has
/// it.
JavaLibraries librariesOf(ExerciseFolder& folder, const std::vector<Jar>& moreJars);

} // namespace playbench
