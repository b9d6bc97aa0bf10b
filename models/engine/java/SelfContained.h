#pragma once

#include "models/engine/java/JavaBuild.h"

namespace playbench {

/// Whether the student's classes can change nothing in a JVM but their own objects, and learn
/// nothing from it. They may use numbers, strings and collections, and may print. Anything else,
/// such as a thread, a file or reflection, makes this false.
bool isSelfContained(const JavaBuild& build);

} // namespace playbench
