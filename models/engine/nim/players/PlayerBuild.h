#pragma once

#include "models/engine/files/Overwriting.h"
#include "models/engine/java/JavaTarget.h"
#include "models/engine/nim/players/PlayerSpec.h"
#include "models/engine/nim/players/ProgramRules.h"

/// From a player's source to something that can be started.
/// All of these throw StartError, of which CompileError is a kind, and Stopped.
namespace playbench {

/// A Java player that was written for another game.
class OtherGameError : public StartError {
public:
    OtherGameError(const QString& player, const NimRules& writtenFor, const NimRules& wanted);

    const NimRules* game; ///< that it was written for
};

/// Why a player cannot start, in a few words that name nobody: "does not compile".
QString summaryOf(const StartError& error);

/// The course's classes, which a Java player of this game is compiled against.
JavaKit kitFor(const NimRules& game);

/// The differing sources that hold a player of this game, among those with their outlines. If
/// there is none, but there is one for another game, it throws OtherGameError about `owner`.
std::vector<JavaSource> playersAmong(const std::vector<JavaSource>& sources, const NimRules& game,
                                     const QString& owner);

/// The player that `source` declares, with the helpers that it names among `others`.
JavaTarget playerTarget(const JavaSource& source, const std::vector<JavaSource>& others,
                        const NimRules& game, const JavaKit& kit);

/// The files that a player is made of, which no output may replace.
QList<FileRole> filesOf(const PlayerSpec& player);

/// Checks the syntax first, so that a typo is an error and not a lost match.
Launch preparePython(const QString& path, const JobControl& control);

Launch prepareCpp(const QString& path, const JobControl& control);

/// The player in a team's folder or zip; or one file, with any helper classes that lie beside it.
/// One file needs no permission to run on a computer that has no sandbox, just as a Python player
/// needs none.
JavaBuild prepareJava(const PlayerSpec& player, const JavaKit& kit, const ProgramRules& rules,
                      const JobControl& control);

} // namespace playbench
