#pragma once

#include "rules/nim/Players.h"

#include <QStringList>

#include <optional>

namespace playbench {

inline constexpr Range outsidePilesRange{"The number of piles for an outside player", 1, 1000};

/// A parsed PLAYER argument: a built-in player's name, a path or a command. Parsing starts no
/// program.
struct PlayerSpec {
    enum class Kind { BuiltIn, Python, Java, Cpp, Executable, Command, Submission };

    /// Parses the argument. Throws InputError, which lists the forms that a player can take.
    explicit PlayerSpec(const QString& text);

    Kind kind = Kind::BuiltIn;
    QString name;
    std::optional<BuiltInPlayer> builtIn;
    QString path; ///< absolute; empty for a built-in or a command
    QStringList command;

    bool isSourceFile() const {
        return kind == Kind::Python || kind == Kind::Java || kind == Kind::Cpp;
    }

    /// Throws InputError if an outside player would be sent too many piles, or a built-in player
    /// needs to solve more positions than the search allows.
    void checkCanPlay(const PositionFactory& positions) const;
};

/// Returns whether the file is a player's source code, and not other Java or a whole submission.
bool isPlayerFile(const QString& path);

/// Returns the game that a Java player's file is written for, or null for any other file.
const NimRules* gameOfPlayerFile(const QString& path);

} // namespace playbench
