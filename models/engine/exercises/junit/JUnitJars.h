#pragma once

#include "models/engine/exercises/junit/ExerciseFolder.h"

#include <set>

namespace playbench {

/// Returns the JUnit versions that the sources use: 4, 5 or both, with 6 counted as 5. It searches
/// their text, because the compiler needs JUnit before it can read the tests.
std::set<int> junitVersionsIn(const std::vector<JavaSource>& sources);

/// Returns the exercise's jars, with its own JUnit first. If that JUnit is missing, the system's is
/// used; if it is incomplete, the folder may also get a warning. Throws InputError if there is
/// none.
JavaLibraries librariesOf(ExerciseFolder& folder, const std::vector<Jar>& moreJars);

} // namespace playbench
