#pragma once

#include "models/engine/files/Overwriting.h"
#include "models/engine/java/JavaBuild.h"
#include "models/engine/java/JavaTarget.h"
#include "models/engine/nim/PlayerSpec.h"

/// From a player's source to something that can be started.
/// All of these throw StartError, of which CompileError is a kind, and Stopped.
namespace playbench {

/// The course's classes, which a Java player is compiled against.
const JavaKit& towerNimKit();

/// The files that a player is made of, which no output may replace.
QList<FileRole> filesOf(const PlayerSpec& player);

/// Checks the syntax first, so that a typo is an error and not a lost match.
Launch preparePython(const QString& path, const JobControl& control);

Launch prepareCpp(const QString& path, const JobControl& control);

/// The player in a team's folder or zip; or one file, with any helper classes that lie beside it.
/// One file needs no permission to run on a computer that has no sandbox, just as a Python player
/// needs none.
JavaBuild prepareJava(const PlayerSpec& player, const JavaKit& kit, const JavaLibraries& libraries,
                      Confinement confinement, const JobControl& control);

} // namespace playbench
