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
    explicit PlayerSpec(const std::string& text);

    /// A team from a class, which has a name but no path of its own.
    static PlayerSpec ofTeam(const std::string& name);

    Kind kind = Kind::BuiltIn;
    std::string name;
    std::optional<BuiltInPlayer> builtIn;
    QString path; ///< absolute; empty for a built-in, a command or a team
    QStringList command;

    /// Throws InputError when an outside player would be sent too tall a tower.
    void checkPiles(std::uint64_t piles) const;

private:
    PlayerSpec() = default;
};

/// Whether the file is a player's source, and not other Java or a whole submission.
bool isPlayerFile(const QString& path);

} // namespace playbench
