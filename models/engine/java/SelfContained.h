#pragma once

#include "models/engine/java/JavaBuild.h"

namespace playbench {

/// Returns whether the student's classes can neither change nor observe anything in a JVM but their
/// own objects, so that the JVM can be reused. They may use numbers, strings and collections, and
/// may print. Anything else, such as a thread, a file or reflection, makes this false.
bool isSelfContained(const JavaBuild& build);

} // namespace playbench
