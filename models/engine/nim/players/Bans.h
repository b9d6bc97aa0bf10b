#pragma once

#include "models/engine/java/JavaBuild.h"

namespace playbench {

/// What a player does that it may not: randomness, getOptions, a provided player. Each is a
/// sentence with file and line. Only code that a move can reach counts, so a test main does not.
QStringList findPlayerBans(const JavaBuild& build);

/// Whether a move can reach a method that does not compile.
bool needsAStub(const JavaBuild& build);

/// Where a stack is built on a ready-made one, as "PureStack.java:7"; empty when it is not.
struct ReadyMade {
    QString stack;
    QString deque;
    QString inheritedFrom; ///< "LinkedList", when that supplies a method of the stack's
};

ReadyMade findReadyMadeStacks(const JavaBuild& build);

} // namespace playbench
