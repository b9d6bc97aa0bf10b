#include "models/engine/tournament/Tournament.h"

#include "models/engine/text/Wording.h"
#include "models/engine/tournament/LeaguePlayer.h"

#include <QObject>

#include <deque>

namespace playbench {
namespace {

constexpr Range tournamentPilesRange{"The number of piles in a tournament", 1,
                                     outsidePilesRange.most};

/// Does the work of a league's job. The job's first items each prepare a player, and the others
/// each play a pairing.
class TournamentRun {
public:
    TournamentRun(const std::vector<Entry>& entries, const TournamentSettings& settings)
        : m_settings(settings), m_deal{{tournamentPilesRange.check(settings.piles),
                                        settings.maxSize, *settings.programs.game},
                                       seedRange.check(settings.seed)},
          m_players(entries.begin(), entries.end()) {
        // Pair neighbours first, then entries two apart, and so on, so that everyone's count of
        // games grows evenly.
        for (std::size_t apart = 1; apart <= entries.size() / 2; ++apart) {
            for (std::size_t a = 0; a < (2 * apart == entries.size() ? apart : entries.size());
                 ++a) {
                m_pairs.push_back({a, (a + apart) % entries.size()});
            }
        }
    }

    const Deal& deal() const { return m_deal; }
    std::uint64_t items() const { return m_players.size() + m_pairs.size(); }

    Job<TournamentResult>::Merge work(std::uint64_t item, const JobControl& control) {
        if (item < m_players.size()) {
            const auto& contestant = ready(item, control);
            return [item, name = contestant ? std::optional(contestant->name()) : std::nullopt,
                    absence = m_players[item].absence()](TournamentResult& result) {
                addName(name, result);
                if (absence) {
                    result.notPlaying.emplace(item, *absence);
                }
            };
        }
        const auto [a, b] = m_pairs.at(item - m_players.size());
        if (!ready(a, control) || !ready(b, control)) {
            return [](TournamentResult&) {};
        }
        const Totals aAsLeft = totalsOf(a, b, control);
        const Totals bAsLeft = totalsOf(b, a, control);
        std::set<std::size_t> givenUp{a, b};
        std::erase_if(givenUp, [&](std::size_t entry) {
            return !ready(entry, control)->behaviour().givenUp;
        });
        return [a, b, aAsLeft, bAsLeft, givenUp](TournamentResult& result) {
            result.givenUp.insert(givenUp.begin(), givenUp.end());
            aAsLeft.addTo(result, {a, b});
            bAsLeft.addTo(result, {b, a});
        };
    }

    const Contestant& contestant(std::size_t entry) const {
        return m_players.at(entry).contestant();
    }

    PairGames gamesOf(std::size_t a, std::size_t b, const JobControl& control) {
        PairGames games;
        addPairGames(games, recordsOf(a, b, control), recordsOf(b, a, control));
        return games;
    }

private:
    struct Totals {
        Tally tally;
        std::array<TournamentResult::MoveStats, 2> moveStats;

        void addTo(TournamentResult& result, std::array<std::size_t, 2> entries) const {
            for (const Side side : {Side::Left, Side::Right}) {
                const std::size_t entry = entries.at(indexOf(side));
                result.wins[entry][entries.at(indexOf(otherSide(side)))] += tally.wins(side);
                result.moveStats[entry].moves += moveStats.at(indexOf(side)).moves;
                result.moveStats[entry].blunders += moveStats.at(indexOf(side)).blunders;
                result.moveStats[entry].forfeits += tally.forfeits(side);
            }
        }
    };

    /// The games of one player as Left against another.
    struct Meeting {
        std::mutex mutex;
        std::optional<Totals> totals;
        QByteArray firstRecords; ///< packed; kept only if the seed cannot reproduce them
    };

    /// Appends an entry's name to the result, adding " (2)" and so on to a name that is taken.
    static void addName(const std::optional<QString>& wanted, TournamentResult& result) {
        const auto isTaken = [&](const QString& name) {
            return std::ranges::count(result.names, name) > 0;
        };
        result.names.push_back(wanted ? uniqueName(*wanted, isTaken) : wanted);
    }

    const std::optional<Contestant>& ready(std::size_t entry, const JobControl& control) {
        return m_players[entry].ready(m_settings, m_deal.builder, control);
    }

    /// Returns the cached games of a pairing. Players with identical moves share them, which saves
    /// time, and stops a random opponent from separating those players by luck.
    Meeting& meetingOf(std::size_t left, std::size_t right) {
        const std::scoped_lock guard(m_meetingsMutex);
        return m_meetings[{m_players[left].movesHash(), m_players[right].movesHash()}];
    }

    Chunk chunkFrom(std::uint64_t first) const {
        return {first, std::min(gamesInFlight(m_deal.builder), (m_settings.games + 1) / 2 - first)};
    }

    Totals totalsOf(std::size_t left, std::size_t right, const JobControl& control) {
        Meeting& meeting = meetingOf(left, right);
        const std::scoped_lock playing(meeting.mutex);
        if (meeting.totals) {
            return *meeting.totals;
        }
        const std::array players{m_players[left].moveSource(Side::Left),
                                 m_players[right].moveSource(Side::Right)};
        const bool isRepeatable = m_players[left].isRepeatable() && m_players[right].isRepeatable();
        Totals totals;
        for (Chunk chunk = chunkFrom(0); chunk.count > 0; chunk = chunkFrom(chunk.end())) {
            const bool isKept = m_settings.isForAudience && !isRepeatable && chunk.first == 0;
            const PlayedGames played =
                playInFlight(m_deal, chunk, {players[0].get(), players[1].get()},
                             isKept ? Recording::On : Recording::Off, control);
            totals.tally += played.tally;
            for (const std::size_t side : {0, 1}) {
                totals.moveStats.at(side).moves += played.moves.at(side);
                totals.moveStats.at(side).blunders += played.blunders.at(side);
            }
            if (isKept) {
                meeting.firstRecords = packRecords(played.records);
            }
        }
        return meeting.totals.emplace(totals);
    }

    std::vector<ReviewedGame> recordsOf(std::size_t left, std::size_t right,
                                        const JobControl& control) {
        if (const QByteArray& kept = meetingOf(left, right).firstRecords; !kept.isEmpty()) {
            return unpackRecords(kept, m_deal);
        }
        const std::array players{m_players[left].moveSource(Side::Left),
                                 m_players[right].moveSource(Side::Right)};
        return playInFlight(m_deal, chunkFrom(0), {players[0].get(), players[1].get()},
                            Recording::On, control)
            .records;
    }

    TournamentSettings m_settings;
    Deal m_deal;
    std::deque<LeaguePlayer> m_players;
    std::vector<std::array<std::size_t, 2>> m_pairs;
    std::mutex m_meetingsMutex;
    std::map<std::pair<std::size_t, std::size_t>, Meeting> m_meetings; // by movesHash
};

} // namespace

std::vector<TournamentResult::Standing> TournamentResult::standings() const {
    std::vector<Standing> table;
    for (std::size_t player = 0; player < names.size(); ++player) {
        if (names[player]) {
            Standing& standing = table.emplace_back(Standing{player, 0, false, 0, 0});
            for (std::size_t other = 0; other < wins.size(); ++other) {
                standing.wins += wins[player][other];
                standing.games += wins[player][other] + wins[other][player];
            }
        }
    }
    // By share and not by count, which matters only while some have played more than others.
    std::ranges::stable_sort(table, std::greater(), &Standing::share);
    for (std::size_t place = 0; place < table.size(); ++place) {
        table[place].rank = place + 1;
        if (place > 0 && table[place].share() == table[place - 1].share()) {
            table[place].rank = table[place - 1].rank;
            table[place].tied = table[place - 1].tied = true;
        }
    }
    return table;
}

std::uint64_t TournamentResult::pairsLeft() const {
    const std::size_t players = wins.size() - notPlaying.size();
    std::uint64_t left = players * (players - 1) / 2;
    for (std::size_t a = 0; a < wins.size(); ++a) {
        for (std::size_t b = 0; b < a; ++b) {
            left -= wins[a][b] + wins[b][a] > 0 ? 1 : 0;
        }
    }
    return left;
}

QStringList TournamentResult::remarks() const {
    QStringList sentences;
    QStringList absent;
    for (const auto& [entry, absence] : notPlaying) {
        absent << QString("%1 (%2)").arg(absence.team, absence.reason);
    }
    if (!absent.isEmpty()) {
        sentences << QObject::tr("Not playing: %1.").arg(absent.join(", "));
    }
    QStringList lost;
    for (const std::size_t player : givenUp) {
        lost << *names.at(player);
    }
    if (!lost.isEmpty()) {
        sentences
            << QObject::tr("Given up for crashing or not answering: %1.").arg(lost.join(", "));
    }
    return sentences;
}

std::unique_ptr<Job<TournamentResult>> startTournament(const std::vector<Entry>& entries,
                                                       const TournamentSettings& settings) {
    entrantsRange.check(entries.size());
    pairingGamesRange.check(settings.games);
    const auto run = std::make_shared<TournamentRun>(entries, settings);
    const TournamentResult start{
        .names = {},
        .wins = std::vector(entries.size(), std::vector<std::uint64_t>(entries.size())),
        .moveStats = std::vector<TournamentResult::MoveStats>(entries.size()),
        .deal = run->deal(),
        .contestant = [run](std::size_t entry) { return run->contestant(entry).freshCopy(); },
        .gamesOf = std::bind_front(&TournamentRun::gamesOf, run)};
    const Runner::Plan plan{.items = run->items(),
                            .threads =
                                std::min(static_cast<unsigned>(settings.threads), allCores())};
    return std::make_unique<Job<TournamentResult>>(plan, start, [run] {
        return [run](Chunk chunk, const JobControl& control) {
            return run->work(chunk.first, control);
        };
    });
}

} // namespace playbench
