#pragma once

#include "models/engine/files/Overwriting.h"
#include "models/engine/java/JavaTarget.h"
#include "models/engine/nim/players/PlayerOptions.h"
#include "models/engine/nim/players/PlayerSpec.h"

/// These functions turn a player's source into a program that can be started. They throw StartError
/// (or its subclass CompileError) and Stopped.
namespace playbench {

/// Thrown when a Java player was written for a different game from the one being played.
class OtherGameError : public StartError {
public:
    OtherGameError(const QString& player, const NimRules& writtenFor, const NimRules& wanted);

    const NimRules* game; ///< the game that the player was written for
};

/// Returns why a player cannot start, in a few words without any names, such as "does not compile".
QString summaryOf(const StartError& error);

/// Returns the course's classes that a Java player of this game is compiled against.
JavaKit kitFor(const NimRules& game);

/// Returns the distinct sources that declare a player of this game. The sources must have their
/// outlines. Throws OtherGameError, naming `owner`, if the only player is for another game.
std::vector<JavaSource> playersAmong(const std::vector<JavaSource>& sources, const NimRules& game,
                                     const QString& owner);

/// Returns what to compile for the player in `source`, including the helpers that it uses from
/// `others`.
JavaTarget playerTarget(const JavaSource& source, const std::vector<JavaSource>& others,
                        const NimRules& game, const JavaKit& kit);

/// Returns the files that a player is made of, so that a command's output never overwrites one.
QList<FileRole> filesOf(const PlayerSpec& player);

/// Returns how to launch a Python player. It checks the syntax first, so that a typo is an error
/// and not a lost match.
Launch preparePython(const QString& path, const JobControl& control);

/// Compiles a C++ player, or takes it from the cache, and returns how to launch it.
Launch prepareCpp(const QString& path, const JobControl& control);

/// Compiles the Java player in a team's folder or zip, or in one file with any helper classes
/// beside it. Like a Python player, a single file needs no permission to run on a computer that has
/// no sandbox.
JavaBuild prepareJava(const PlayerSpec& player, const JavaKit& kit, const PlayerOptions& rules,
                      const JobControl& control);

} // namespace playbench
