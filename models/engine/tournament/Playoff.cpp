#include "models/engine/tournament/Playoff.h"

#include "models/engine/nim/analyse/Examiner.h"
#include "models/engine/text/RulesText.h"

#include <QObject>

namespace playbench {
namespace {

using Seats = std::vector<Playoff::Seat>;

/// Each position of a match is played from both sides. Slow players get through fewer before the
/// time limit.
constexpr std::uint64_t positionsInAMatch = 500;
constexpr std::chrono::seconds timeForAMatch{20};

/// Returns the playoff's positions, with a new seed. They have the game's hard sizes, unless the
/// league's already have as many piles.
Deal playoffDeal(const TournamentSettings& settings, const Deal& leagueDeal) {
    const NimRules& game = *settings.programs.game;
    const Seed seed = Random(settings.seed, Stream::Playoff).next();
    return settings.piles < game.hardPiles ? Deal{{game.hardPiles, game.hardMaxSize, game}, seed}
                                           : Deal{leagueDeal.builder, seed};
}

class PlayoffRun {
public:
    PlayoffRun(const TournamentResult& league, const TournamentSettings& settings,
               const JobControl& control)
        : m_league(league), m_deal(playoffDeal(settings, league.deal.value())), m_control(control),
          m_playoff{m_deal.builder.piles(), static_cast<std::uint64_t>(m_deal.builder.maxSize())} {
        for (const TournamentResult::Standing& standing : league.standings()) {
            m_standings.emplace(standing.player, standing);
        }
    }

    Playoff play(std::size_t size) {
        Seats left = inBracketOrder(qualify(size));
        Seats semiFinalLosers;
        while (left.size() > 2) {
            const bool isSemiFinal = left.size() == 4;
            Seats winners;
            for (std::size_t top = 0; top < left.size(); top += 2) {
                const Playoff::Match& match =
                    add(isSemiFinal ? Playoff::Round::SemiFinal : Playoff::Round::QuarterFinal,
                        left[top], left[top + 1]);
                winners.push_back(match.winners());
                if (isSemiFinal && !match.losers().empty()) {
                    semiFinalLosers.push_back(match.losers());
                }
            }
            left = winners;
        }
        const Seats behind = placeTwo(Playoff::Round::ThirdPlace, semiFinalLosers);
        m_playoff.podium = placeTwo(Playoff::Round::Final, left);
        std::ranges::copy(behind, std::back_inserter(m_playoff.podium));
        m_playoff.podium.resize(std::min<std::size_t>(m_playoff.podium.size(), 3));
        return m_playoff;
    }

private:
    /// Returns the best `size` seats, best first. Entries that tied in the league play each other
    /// for their order, and share a seat if they are level again.
    Seats qualify(std::size_t size) {
        Seats seats;
        for (const TournamentResult::Standing& standing : m_league.standings()) {
            if (m_league.givenUp.contains(standing.player) ||
                m_league.neverMoved(standing.player)) {
                continue;
            }
            auto place = std::ranges::find(seats, standing.rank, [this](const Playoff::Seat& seat) {
                return m_standings.at(seat.front()).rank;
            });
            std::optional<Side> winner = Side::Left;
            for (; place != seats.end(); ++place) {
                winner = clearWinnerOf(playMatch(place->front(), standing.player, m_deal));
                if (winner != Side::Left) {
                    break;
                }
            }
            if (winner) {
                seats.insert(place, {standing.player});
            } else {
                place->push_back(standing.player);
            }
            seats.resize(std::min(seats.size(), size));
            std::erase_if(m_players, [&](const auto& running) {
                return std::ranges::count(seats, running.first, [](const Playoff::Seat& seat) {
                           return seat.front();
                       }) == 0;
            });
        }
        return seats;
    }

    /// Orders the seats so that the best two can meet only in the final. An empty seat gives its
    /// opponent a bye.
    static Seats inBracketOrder(const Seats& seats) {
        if (seats.empty()) {
            return {};
        }
        std::vector<std::size_t> order{0};
        while (order.size() < seats.size()) {
            std::vector<std::size_t> doubled;
            for (const std::size_t seed : order) {
                doubled.insert(doubled.end(), {seed, 2 * order.size() - 1 - seed});
            }
            order = doubled;
        }
        Seats bracket;
        for (const std::size_t seed : order) {
            bracket.push_back(seed < seats.size() ? seats[seed] : Playoff::Seat());
        }
        return bracket;
    }

    /// Plays two seats against each other, and returns the winner and then the loser, or one merged
    /// seat if they are level. Fewer than two seats are returned unchanged.
    Seats placeTwo(Playoff::Round round, const Seats& seats) {
        if (seats.size() < 2) {
            return seats;
        }
        const Playoff::Match& match = add(round, seats[0], seats[1]);
        return match.winner ? Seats{match.winners(), match.losers()} : Seats{match.winners()};
    }

    /// Plays one match, or a bye if `second` is empty, and adds it to the playoff.
    const Playoff::Match& add(Playoff::Round round, const Playoff::Seat& first,
                              const Playoff::Seat& second) {
        Playoff::Match match{round, {first, second}};
        if (!second.empty()) {
            match.games =
                std::make_shared<const PairGames>(playMatch(first.front(), second.front(), m_deal));
            match.winner = clearWinnerOf(*match.games);
            if (!match.winner) {
                match.winner = betterInTheLeague(first.front(), second.front());
                match.isDecidedByLeague = match.winner.has_value();
            }
        }
        return m_playoff.matches.emplace_back(std::move(match));
    }

    /// Breaks a tie by total league wins, or else by a match on the league's positions. The hard
    /// positions may have no pile large enough to show how the players differ.
    std::optional<Side> betterInTheLeague(std::size_t first, std::size_t second) {
        const std::uint64_t firstWins = m_standings.at(first).wins;
        const std::uint64_t secondWins = m_standings.at(second).wins;
        if (differClearly(firstWins, secondWins)) {
            return firstWins > secondWins ? Side::Left : Side::Right;
        }
        if (m_league.deal->builder.piles() == m_deal.builder.piles()) {
            return std::nullopt;
        }
        return clearWinnerOf(playMatch(first, second, *m_league.deal));
    }

    PairGames playMatch(std::size_t first, std::size_t second, const Deal& deal) {
        const auto start = std::chrono::steady_clock::now();
        const auto records = [&](std::size_t left, std::size_t right, Chunk chunk) {
            return playInFlight(deal, chunk,
                                {player(left).on(Side::Left), player(right).on(Side::Right)},
                                Recording::On, m_control)
                .records;
        };
        PairGames games;
        for (Chunk chunk{0, 1};
             chunk.count > 0 && std::chrono::steady_clock::now() < start + timeForAMatch;
             chunk = {chunk.end(), std::min({chunk.end(), gamesInFlight(deal.builder),
                                             positionsInAMatch - chunk.end()})}) {
            const std::vector<ReviewedGame> firstAsLeft = records(first, second, chunk);
            addPairGames(games, firstAsLeft, records(second, first, chunk));
        }
        return games;
    }

    /// Returns the Examiner for an entry, which keeps its processes from one match to the next.
    const Examiner& player(std::size_t entry) {
        return m_players.try_emplace(entry, m_league.contestant(entry)).first->second;
    }

    const TournamentResult& m_league;
    Deal m_deal;
    const JobControl& m_control;
    Playoff m_playoff;
    std::map<std::size_t, TournamentResult::Standing> m_standings; ///< by entry
    std::map<std::size_t, Examiner> m_players;
};

} // namespace

Playoff::Seat Playoff::Match::winners() const {
    if (winner) {
        return seats.at(indexOf(*winner));
    }
    Seat both = seats[0];
    both.insert(both.end(), seats[1].begin(), seats[1].end());
    return both;
}

std::size_t Playoff::placeOf(std::size_t step) const {
    return step == 0 ? 1 : placeOf(step - 1) + podium.at(step - 1).size();
}

QString roundText(Playoff::Round round) {
    return QStringList{QObject::tr("Quarter-final"), QObject::tr("Semi-final"),
                       QObject::tr("Match for bronze"), QObject::tr("Final")}
        .at(static_cast<qsizetype>(round));
}

std::size_t parsePlayoffSize(const QString& text) {
    if (text != "4" && text != "8") {
        throw inputError("A playoff has 4 or 8 places, not " + inQuotes(text) + ".");
    }
    return text == "4" ? 4 : 8;
}

Playoff playPlayoff(const TournamentResult& league, const TournamentSettings& settings,
                    std::size_t seats, const JobControl& control) {
    return PlayoffRun(league, settings, control).play(seats);
}

} // namespace playbench
