#include "models/engine/tournament/Honours.h"

#include "models/engine/text/Wording.h"

#include <QObject>

namespace playbench {
namespace {

using Standings = std::vector<TournamentResult::Standing>;

std::optional<Honour> topOfTheLeague(const Standings& table, const NameOf& nameOf) {
    Playoff::Seat leaders;
    for (const auto& standing : table) {
        if (standing.rank == 1) {
            leaders.push_back(standing.player);
        }
    }
    if (leaders.empty() || leaders.size() == table.size()) {
        return std::nullopt;
    }
    return Honour{QObject::tr("Top of the league"),
                  QObject::tr("%1, with %2 of the games")
                      .arg(seatText(leaders, nameOf), percentText(table.front().share()))};
}

/// Honours the players with the lowest share of blunders, among those who never forfeited.
std::optional<Honour> fewestBlunders(const TournamentResult& league, const Standings& table,
                                     const NameOf& nameOf) {
    std::map<double, Playoff::Seat> byShare;
    for (const auto& standing : table) {
        if (const auto& [moves, blunders, forfeits] = league.moveStats[standing.player];
            moves > 0 && forfeits == 0) {
            byShare[static_cast<double>(blunders) / static_cast<double>(moves)].push_back(
                standing.player);
        }
    }
    if (byShare.size() < 2) {
        return std::nullopt;
    }
    const auto& [share, best] = *byShare.begin();
    return Honour{QObject::tr("Fewest blunders"),
                  share == 0 ? QObject::tr("%1, with not one").arg(seatText(best, nameOf))
                             : QObject::tr("%1, in %2 of the moves")
                                   .arg(seatText(best, nameOf), percentText(share))};
}

/// Honours the clear win over the opponent who finished the most places higher.
std::optional<Honour> biggestUpset(const TournamentResult& league, const Standings& table,
                                   const NameOf& nameOf) {
    std::optional<Honour> upset;
    std::size_t widest = 0;
    for (const auto& low : table) {
        for (const auto& high : table) {
            const std::uint64_t won = league.wins[low.player][high.player];
            const std::uint64_t lost = league.wins[high.player][low.player];
            if (low.rank > high.rank + widest && won > lost && differClearly(won, lost) &&
                league.moveStats[high.player].forfeits == 0) {
                widest = low.rank - high.rank;
                upset = {QObject::tr("Biggest upset"),
                         QObject::tr("%1 beat %2, who finished %3 higher, by %4 to %5")
                             .arg(nameOf(low.player), nameOf(high.player),
                                  countText(widest, "place"), countText(won), countText(lost))};
            }
        }
    }
    return upset;
}

/// Honours the players who won the most games against the league's sole winner.
std::optional<Honour> toughestRival(const TournamentResult& league, const Standings& table,
                                    const NameOf& nameOf) {
    if (table.size() < 3 || table.front().tied) {
        return std::nullopt;
    }
    const std::size_t leader = table.front().player;
    std::map<std::uint64_t, Playoff::Seat, std::greater<>> byWins;
    for (const auto& standing : std::span(table).subspan(1)) {
        byWins[league.wins[standing.player][leader]].push_back(standing.player);
    }
    const auto& [wins, rivals] = *byWins.begin();
    if (byWins.size() < 2) {
        return std::nullopt;
    }
    return Honour{QObject::tr("Toughest rival"),
                  QObject::tr("%1 took %2 from %3")
                      .arg(seatText(rivals, nameOf), countText(wins, "game"), nameOf(leader))};
}

} // namespace

QString seatText(const Playoff::Seat& seat, const NameOf& nameOf, qsizetype most) {
    QStringList names;
    std::ranges::transform(seat, std::back_inserter(names), nameOf);
    if (names.size() < 2 || names.size() > most) {
        return shortList(names, std::max<qsizetype>(2, most));
    }
    const QString last = names.takeLast();
    return QObject::tr("%1 and %2").arg(names.join(", "), last);
}

QString matchText(const Playoff::Match& match, const NameOf& nameOf) {
    const std::size_t first = indexOf(match.winner.value_or(Side::Left));
    QString pattern = QObject::tr("%1 beats %2, %3 to %4");
    if (!match.winner) {
        pattern = QObject::tr("%1 and %2 are level, %3 to %4");
    } else if (match.isDecidedByLeague) {
        pattern = QObject::tr("%1 goes ahead of %2 after %3 to %4");
    }
    return pattern.arg(nameOf(match.seats.at(first).front()),
                       nameOf(match.seats.at(1 - first).front()), countText(match.wins().at(first)),
                       countText(match.wins().at(1 - first)));
}

QString matchReason(const Playoff::Match& match, const NameOf& nameOf) {
    if (!match.winner) {
        return QObject::tr("Neither is clearly better, so they share their place.");
    }
    const QString winner = nameOf(match.winners().front());
    const QString loser = nameOf(match.losers().front());
    if (match.isDecidedByLeague) {
        return QObject::tr("The match was too close to call, and %1 did clearly better on the "
                           "league's positions.")
            .arg(winner);
    }
    const auto count = [&](Side side, GameKind kind) {
        return static_cast<std::uint64_t>(std::ranges::count(
            *match.games, kind, [side](const ReviewedGame& game) { return game.kindFor(side); }));
    };
    const std::uint64_t forfeited = count(otherSide(*match.winner), GameKind::Forfeited);
    const std::uint64_t given = count(otherSide(*match.winner), GameKind::GivenAway);
    if (forfeited > given) {
        return QObject::tr("%1 forfeited %2.").arg(loser, countText(forfeited, "game"));
    }
    if (given == 0) {
        return {};
    }
    const std::uint64_t winnerGave = count(*match.winner, GameKind::GivenAway);
    const QString aboutWinner =
        winnerGave + count(*match.winner, GameKind::Forfeited) == 0
            ? QObject::tr("%1 lost only the games that it could not win").arg(winner)
            : QObject::tr("%1 gave away %2").arg(winner, countText(winnerGave));
    return QObject::tr("%1 gave away %2 by a blunder. %3.")
        .arg(loser, countText(given, "game"), aboutWinner);
}

QString championText(const Playoff& playoff, const NameOf& nameOf) {
    if (playoff.podium.empty()) {
        return QObject::tr("Nobody could play");
    }
    return (playoff.podium.front().size() == 1 ? QObject::tr("%1 is the champion")
                                               : QObject::tr("%1 share the title"))
        .arg(seatText(playoff.podium.front(), nameOf));
}

std::vector<Honour> honoursOf(const TournamentResult& league, const NameOf& nameOf) {
    Standings table = league.standings();
    std::erase_if(table, [&](const auto& standing) { return league.neverMoved(standing.player); });
    std::vector<Honour> honours;
    for (const auto& honour :
         {topOfTheLeague(table, nameOf), fewestBlunders(league, table, nameOf),
          biggestUpset(league, table, nameOf), toughestRival(league, table, nameOf)}) {
        if (honour) {
            honours.push_back(*honour);
        }
    }
    return honours;
}

} // namespace playbench
