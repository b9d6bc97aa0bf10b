#include "models/engine/nim/Tournament.h"

#include "models/engine/nim/GamesInFlight.h"
#include "models/engine/nim/MoveBook.h"
#include "models/engine/text/Wording.h"

#include <QObject>

#include <deque>

namespace playbench {
namespace {

constexpr Range tournamentPilesRange{"The number of piles in a tournament", 1,
                                     outsidePilesRange.most};

/// One entry, got ready by whichever thread needs it first.
class Seat {
public:
    explicit Seat(Entry entry) : m_entry(std::move(entry)) {}

    const std::optional<Contestant>&
    ready(const ProgramRules& rules, const PositionBuilder& builder, const JobControl& control) {
        const std::scoped_lock guard(m_mutex);
        if (m_entry) {
            if (auto entered = m_entry(rules, control);
                std::holds_alternative<Contestant>(entered)) {
                m_contestant = std::get<Contestant>(std::move(entered));
            } else {
                m_absence = std::get<NotPlaying>(entered);
            }
            m_book = m_contestant ? MoveBook::of(*m_contestant, builder, control) : std::nullopt;
            m_movesHash = m_book ? m_book->movesHash() : qHash(this);
            m_entry = nullptr;
        }
        return m_contestant;
    }

    const std::optional<NotPlaying>& absence() const { return m_absence; }

    /// The same for two players that make the same move on every tower.
    std::size_t movesHash() const { return m_movesHash; }

    std::unique_ptr<MoveSource> moveSource(Side side) const {
        return m_book ? m_book->moveSource(side) : m_contestant->moveSource(side);
    }

private:
    std::mutex m_mutex;
    Entry m_entry;
    std::optional<Contestant> m_contestant;
    std::optional<NotPlaying> m_absence;
    std::optional<MoveBook> m_book;
    std::size_t m_movesHash = 0;
};

/// The job's first items get the players ready, and the others are the pairings.
class TournamentRun {
public:
    TournamentRun(const std::vector<Entry>& entries, const TournamentSettings& settings)
        : m_settings(settings),
          m_deal{{tournamentPilesRange.check(settings.piles), settings.maxSize},
                 seedRange.check(settings.seed)},
          m_seats(entries.begin(), entries.end()) {
        // Neighbours first, then those two apart, so that everyone's count of games grows evenly.
        for (std::size_t apart = 1; apart <= entries.size() / 2; ++apart) {
            for (std::size_t a = 0; a < (2 * apart == entries.size() ? apart : entries.size());
                 ++a) {
                m_pairs.push_back({a, (a + apart) % entries.size()});
            }
        }
    }

    std::uint64_t items() const { return m_seats.size() + m_pairs.size(); }

    Job<TournamentResult>::Merge work(std::uint64_t item, const JobControl& control) {
        if (item < m_seats.size()) {
            const auto& contestant = ready(item, control);
            return [name = contestant ? std::optional(contestant->name()) : std::nullopt,
                    absence = m_seats[item].absence()](TournamentResult& result) {
                addName(name, result);
                if (absence) {
                    result.notPlaying.push_back(*absence);
                }
            };
        }
        const auto [a, b] = m_pairs.at(item - m_seats.size());
        if (!ready(a, control) || !ready(b, control)) {
            return [](TournamentResult&) {};
        }
        const Wins aAsLeft = winsOf(a, b, control);
        const Wins bAsLeft = winsOf(b, a, control);
        std::set<std::size_t> givenUp{a, b};
        std::erase_if(givenUp,
                      [&](std::size_t seat) { return !ready(seat, control)->behaviour().givenUp; });
        return [a, b, aAsLeft, bAsLeft, givenUp](TournamentResult& result) {
            result.givenUp.insert(givenUp.begin(), givenUp.end());
            result.wins[a][b] = aAsLeft.left + bAsLeft.right;
            result.wins[b][a] = aAsLeft.right + bAsLeft.left;
        };
    }

private:
    struct Wins {
        std::uint64_t left;
        std::uint64_t right;
    };

    struct Meeting {
        std::mutex mutex;
        std::optional<Wins> wins;
    };

    static void addName(const std::optional<std::string>& wanted, TournamentResult& result) {
        std::optional<std::string> name = wanted;
        for (int copy = 2; name && std::ranges::count(result.names, name) > 0; ++copy) {
            name = *wanted + " (" + std::to_string(copy) + ")";
        }
        result.names.push_back(name);
    }

    const std::optional<Contestant>& ready(std::size_t seat, const JobControl& control) {
        return m_seats[seat].ready(m_settings.programs, m_deal.builder, control);
    }

    /// Equal players share one meeting with each opponent. That saves playing it again, and an
    /// opponent that rolls dice of its own cannot part them by luck.
    Wins winsOf(std::size_t left, std::size_t right, const JobControl& control) {
        std::unique_lock finding(m_meetingsMutex);
        Meeting& meeting = m_meetings[{m_seats[left].movesHash(), m_seats[right].movesHash()}];
        finding.unlock();

        const std::scoped_lock playing(meeting.mutex);
        if (!meeting.wins) {
            const Tally tally = play(left, right, control);
            meeting.wins = {tally.wins(Side::Left), tally.wins(Side::Right)};
        }
        return *meeting.wins;
    }

    Tally play(std::size_t left, std::size_t right, const JobControl& control) const {
        const std::array players{m_seats[left].moveSource(Side::Left),
                                 m_seats[right].moveSource(Side::Right)};
        const std::uint64_t towers = (m_settings.games + 1) / 2;
        Tally tally;
        while (tally.games() < towers) {
            const Chunk chunk{tally.games(),
                              std::min(gamesInFlight(m_deal.builder), towers - tally.games())};
            tally += playInFlight(m_deal, chunk, {players[0].get(), players[1].get()},
                                  Recording::Off, control)
                         .tally;
        }
        return tally;
    }

    TournamentSettings m_settings;
    Deal m_deal;
    std::deque<Seat> m_seats;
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
    const auto share = [](const Standing& s) {
        return s.games == 0 ? 0 : static_cast<double>(s.wins) / static_cast<double>(s.games);
    };
    std::ranges::stable_sort(table, std::greater(), share);
    for (std::size_t place = 0; place < table.size(); ++place) {
        table[place].rank = place + 1;
        if (place > 0 && share(table[place]) == share(table[place - 1])) {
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
    for (const auto& [team, reason] : notPlaying) {
        absent << QString("%1 (%2)").arg(team, reason);
    }
    if (!absent.isEmpty()) {
        sentences << QObject::tr("Not playing: %1.").arg(absent.join(", "));
    }
    QStringList lost;
    for (const std::size_t player : givenUp) {
        lost << qString(*names.at(player));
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
        {}, std::vector(entries.size(), std::vector<std::uint64_t>(entries.size()))};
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
