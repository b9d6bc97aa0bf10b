#pragma once

#include "models/engine/tournament/Playoff.h"

/// These functions describe a tournament's results in words.
namespace playbench {

/// A callback that returns the display name of a tournament entry.
using NameOf = std::function<QString(std::size_t entry)>;

/// Lists the names in a playoff seat, such as "Otter", "Otter and Badger" or "Otter, Badger and 3
/// more".
QString seatText(const Playoff::Seat& seat, const NameOf& nameOf, qsizetype most = 3);

/// Describes a match's result, such as "Otter beats Badger, 612 to 388". The match must not be a
/// bye.
QString matchText(const Playoff::Match& match, const NameOf& nameOf);

/// Explains a match's result, for example by the games that each side lost by a blunder. It may be
/// empty.
QString matchReason(const Playoff::Match& match, const NameOf& nameOf);

/// Announces the playoff's winner, such as "Otter is the champion".
QString championText(const Playoff& playoff, const NameOf& nameOf);

/// An award in a tournament, such as "Biggest upset", and who earned it.
struct Honour {
    QString title;
    QString text;
};

/// Returns the awards of a finished league, leaving out any that nobody clearly earned.
std::vector<Honour> honoursOf(const TournamentResult& league, const NameOf& nameOf);

} // namespace playbench
