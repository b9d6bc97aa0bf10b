#pragma once

#include "models/engine/tournament/Playoff.h"

/// What a tournament came to, in words.
namespace playbench {

/// Gives the name under which an entry is shown.
using NameOf = std::function<QString(std::size_t entry)>;

/// "Otter", "Otter and Badger", "Otter, Badger and 3 more"
QString seatText(const Playoff::Seat& seat, const NameOf& nameOf, qsizetype most = 3);

/// "Otter beats Badger, 612 to 388", or that they are level. It must not be a bye.
QString matchText(const Playoff::Match& match, const NameOf& nameOf);

/// Why it ended so, such as how many games each side gave away.
QString matchReason(const Playoff::Match& match, const NameOf& nameOf);

/// "Otter is the champion"
QString championText(const Playoff& playoff, const NameOf& nameOf);

struct Honour {
    QString title;
    QString text;
};

/// From a finished league, and only those that its numbers support.
std::vector<Honour> honoursOf(const TournamentResult& league, const NameOf& nameOf);

} // namespace playbench
