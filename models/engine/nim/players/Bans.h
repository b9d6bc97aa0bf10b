#pragma once

#include "models/engine/java/JavaBuild.h"

namespace playbench {

/// Returns a sentence, with file and line, for each banned thing that a Java player uses:
/// randomness, getOptions or a provided player. Only code that getMove can reach counts, so a test
/// main does not.
QStringList findPlayerBans(const JavaBuild& build);

/// Returns whether getMove can reach a method that did not compile, and was replaced by a stub.
bool needsAStub(const JavaBuild& build);

/// Where a student's stack relies on a Java library collection. `stack` and `deque` hold a place
/// such as "PureStack.java:7", or are empty.
struct LibraryStackUse {
    QString stack;
    QString deque;
    QString inheritedFrom; ///< a library superclass that supplies push, pop or peek: "LinkedList"
};

LibraryStackUse findLibraryStacks(const JavaBuild& build);

} // namespace playbench
