#pragma once

#include "models/engine/java/JavaBuild.h"
#include "models/engine/java/JavaTarget.h"

/// From a player's source to something that can be started.
/// All of these throw StartError, of which CompileError is a kind, and Stopped.
namespace playbench {

/// The course's classes, which a Java player is compiled against.
const JavaKit& towerNimKit();

/// Checks the syntax first, so that a typo is an error and not a lost match.
Launch preparePython(const QString& path, const JobControl& control);

Launch prepareCpp(const QString& path, const JobControl& control);

/// The user's own file, with any helper classes that lie beside it.
JavaBuild prepareJavaFile(const QString& path, const JobControl& control);

/// The player in a team's folder or zip.
JavaBuild prepareSubmission(const QString& path, Confinement confinement,
                            const JobControl& control);

} // namespace playbench
