#include "models/runs/Tournament.h"

#include "models/programs/Process.h"
#include "models/programs/Tools.h"
#include "models/runs/Audit.h"
#include "models/runs/GamesInFlight.h"
#include "models/runs/Wording.h"
#include "rules/nim/Census.h"

#include <QDataStream>

#include <deque>

namespace playbench {
namespace {

/// A consistent player's move on each tower of the census, as Left and as Right. 0 is a forfeit.
using MoveBook = std::array<QList<Sticks>, 2>;

constexpr std::uint64_t mostBookedTowers = 100'000;

/// Plays from a book, with no process at all.
class BookPlayer : public Respondent {
public:
    BookPlayer(const QList<Sticks>& moves, const PositionBuilder& builder)
        : m_moves(moves), m_census(builder) {}

    std::vector<Answer> answer(std::span<const Turn> turns, const Control& control) override {
        if (!control.carryOn()) {
            throw Stopped();
        }
        std::vector<Answer> answers(turns.size());
        for (std::size_t i = 0; i < turns.size(); ++i) {
            answers[i].take = m_moves.at(static_cast<qsizetype>(m_census.numberOf(turns[i].tower)));
            if (answers[i].take == 0) {
                answers[i].fault = std::make_shared<const Fault>(
                    Fault{Ending::IllegalMove, turns[i].side, {}, {}, nullptr});
            }
        }
        return answers;
    }

private:
    QList<Sticks> m_moves;
    TowerCensus m_census;
};

struct NoBook {};

QByteArray auditedBook(const Contestant& contestant, const PositionBuilder& builder,
                       const Control& control) {
    const auto audit = auditHere(
        contestant, builder, std::chrono::steady_clock::now() + std::chrono::seconds(60), control);
    if (!audit || !audit->isExact()) {
        throw NoBook();
    }
    QByteArray bytes;
    QDataStream out(&bytes, QIODevice::WriteOnly);
    for (const auto& moves : audit->moves) {
        out << QList<Sticks>(moves->begin(), moves->end());
    }
    return qCompress(bytes, 1);
}

std::optional<MoveBook> bookOf(const Contestant& contestant, const PositionBuilder& builder,
                               const Control& control) {
    const auto towers = countTowers(builder, mostBookedTowers);
    const auto& builtIn = contestant.builtIn();
    if (!towers || (builtIn && (std::holds_alternative<RandomPlayer>(*builtIn) ||
                                std::holds_alternative<NoisyPlayer>(*builtIn)))) {
        return std::nullopt;
    }
    try {
        const auto fill = [&](const QString& folder) {
            writeWholeFile(folder + "/moves", auditedBook(contestant, builder, control));
        };
        const QString key = contentKey({contestant.identity(), QByteArray::number(builder.piles()),
                                        QByteArray::number(builder.maxSize())});
        QDataStream in(
            qUncompress(contestant.identity().isEmpty()
                            ? auditedBook(contestant, builder, control)
                            : readWholeFile(cachedFolder("book-" + key, fill) + "/moves")));
        MoveBook book;
        in >> book[0] >> book[1];
        return std::cmp_equal(book[1].size(), *towers) ? std::optional(book) : std::nullopt;
    } catch (const NoBook&) {
        return std::nullopt;
    }
}

/// One entry, got ready by whichever thread needs it first.
class Seat {
public:
    explicit Seat(Entry entry) : m_entry(std::move(entry)) {}

    const std::optional<Contestant>& ready(const ProgramRules& rules,
                                           const PositionBuilder& builder, const Control& control) {
        const std::scoped_lock guard(m_mutex);
        if (m_entry) {
            m_contestant = m_entry(rules, control);
            m_book = m_contestant ? bookOf(*m_contestant, builder, control) : std::nullopt;
            m_style = m_book ? qHashMulti(0, (*m_book)[0], (*m_book)[1]) : qHash(this);
            m_entry = nullptr;
        }
        return m_contestant;
    }

    /// The same for two players that make the same move on every tower.
    std::size_t style() const { return m_style; }

    std::unique_ptr<Respondent> respondent(Side side, const PositionBuilder& builder) const {
        return m_book ? std::make_unique<BookPlayer>(m_book->at(indexOf(side)), builder)
                      : m_contestant->respondent(side);
    }

private:
    std::mutex m_mutex;
    Entry m_entry;
    std::optional<Contestant> m_contestant;
    std::optional<MoveBook> m_book;
    std::size_t m_style = 0;
};

/// The job's first items get the players ready, and the others are the pairings.
class Hall {
public:
    Hall(const std::vector<Entry>& entries, const TournamentSettings& settings)
        : m_settings(settings), m_deal{{outsidePilesRange.check(settings.piles), settings.maxSize},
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

    Job<TournamentResult>::Merge work(std::uint64_t item, const Control& control) {
        if (item < m_seats.size()) {
            const auto& contestant = ready(item, control);
            return [name = contestant ? std::optional(contestant->name()) : std::nullopt](
                       TournamentResult& result) { addName(name, result); };
        }
        const auto [a, b] = m_pairs.at(item - m_seats.size());
        if (!ready(a, control) || !ready(b, control)) {
            return [](TournamentResult&) {};
        }
        const Tally aAsLeft = play(a, b, control);
        const Tally bAsLeft = play(b, a, control);
        // Equal players share the first result against each opponent. Otherwise one that rolls
        // dice of its own would part them by luck.
        return [a, b, aAsLeft, bAsLeft, scores = m_scores, one = m_seats[a].style(),
                other = m_seats[b].style()](TournamentResult& result) {
            result.wins[a][b] = scores
                                    ->try_emplace({one, other}, aAsLeft.wins(Side::Left) +
                                                                    bAsLeft.wins(Side::Right))
                                    .first->second;
            result.wins[b][a] = scores
                                    ->try_emplace({other, one}, aAsLeft.wins(Side::Right) +
                                                                    bAsLeft.wins(Side::Left))
                                    .first->second;
        };
    }

private:
    static void addName(const std::optional<std::string>& wanted, TournamentResult& result) {
        std::optional<std::string> name = wanted;
        for (int copy = 2; name && std::ranges::count(result.names, name) > 0; ++copy) {
            name = *wanted + " (" + std::to_string(copy) + ")";
        }
        result.names.push_back(name);
    }

    const std::optional<Contestant>& ready(std::size_t seat, const Control& control) {
        return m_seats[seat].ready(m_settings.programs, m_deal.builder, control);
    }

    Tally play(std::size_t left, std::size_t right, const Control& control) const {
        const std::array players{m_seats[left].respondent(Side::Left, m_deal.builder),
                                 m_seats[right].respondent(Side::Right, m_deal.builder)};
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

    using Scores = std::map<std::pair<std::size_t, std::size_t>, std::uint64_t>;
    std::shared_ptr<Scores> m_scores =
        std::make_shared<Scores>(); // by styles; only merges touch it
};

} // namespace

Entry entryFor(const std::string& player) {
    return [spec = PlayerSpec(player)](const ProgramRules& rules, const Control& control) {
        return Contestant(spec, rules, control);
    };
}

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

std::size_t TournamentResult::leftOut() const {
    return static_cast<std::size_t>(
        std::ranges::count_if(names, [](const auto& name) { return !name; }));
}

std::unique_ptr<Job<TournamentResult>> startTournament(const std::vector<Entry>& entries,
                                                       const TournamentSettings& settings) {
    entrantsRange.check(entries.size());
    pairingGamesRange.check(settings.games);
    const auto hall = std::make_shared<Hall>(entries, settings);
    const TournamentResult start{
        {}, std::vector(entries.size(), std::vector<std::uint64_t>(entries.size()))};
    const Runner::Plan plan{.items = hall->items(),
                            .threads =
                                std::min(static_cast<unsigned>(settings.threads), allCores())};
    return std::make_unique<Job<TournamentResult>>(plan, start, [hall] {
        return [hall](Chunk chunk, const Control& control) {
            return hall->work(chunk.first, control);
        };
    });
}

} // namespace playbench
