#pragma once

#include "rules/nim/Players.h"

#include <QStringList>

#include <optional>

namespace playbench {

inline constexpr Range outsidePilesRange{"The number of piles for an outside player", 1, 1000};

/// What the text of a PLAYER names. Reading it starts nothing.
struct PlayerSpec {
    enum class Kind { BuiltIn, Python, Java, Cpp, Executable, Command, Submission };

    /// Throws InputError, naming the forms that a player can take.
    explicit PlayerSpec(const QString& text);

    Kind kind = Kind::BuiltIn;
    QString name;
    std::optional<BuiltInPlayer> builtIn;
    QString path; ///< absolute; empty for a built-in or a command
    QStringList command;

    /// Throws InputError when an outside player would be sent too many piles, or a built-in would
    /// need
    /// a search that is past its limit.
    void checkCanPlay(const PositionFactory& positions) const;
};

/// Whether the file is a player's source, and not other Java or a whole submission.
bool isPlayerFile(const QString& path);

/// The game whose class a Java file names; null for any other file.
const NimRules* gameOfPlayerFile(const QString& path);

} // namespace playbench
