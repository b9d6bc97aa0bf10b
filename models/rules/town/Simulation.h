#pragma once

#include "rules/town/Verdicts.h"

#include <cstdint>
#include <functional>
#include <limits>
#include <memory>
#include <optional>
#include <vector>

namespace playbench {

/// One kid at one door, or two kids face to face: what each held and thought, and what came of it.
struct Encounter {
    enum class Kind : std::uint8_t { Visit, Meeting };

    struct Party {
        std::uint32_t index = 0;        ///< of a kid; of a house for the second party of a visit
        BasketId held = 0;              ///< before the encounter
        Verdict verdict = houseVerdict; ///< on the other party's basket

        friend bool operator==(const Party&, const Party&) = default;
    };

    Kind kind = Kind::Visit;
    std::uint64_t round = 0; ///< counting from 0
    Party first;
    Party second;
    Coin coin = Coin::Keep;

    bool isVisit() const { return kind == Kind::Visit; }
    Resident guest() const { return {TownRole::Kid, first.index}; }
    Resident host() const { return {isVisit() ? TownRole::House : TownRole::Kid, second.index}; }

    bool swapped() const { return swaps(stanceOf(first.verdict), stanceOf(second.verdict), coin); }
    bool coinDecided() const {
        return coinDecides(stanceOf(first.verdict), stanceOf(second.verdict));
    }

    friend bool operator==(const Encounter&, const Encounter&) = default;
};

struct TownCounts {
    std::uint64_t rounds = 0; ///< finished ones
    std::uint64_t visits = 0;
    std::uint64_t meetings = 0;
    std::uint64_t swaps = 0;

    friend bool operator==(const TownCounts&, const TownCounts&) = default;
};

/// A point in a run: so many whole rounds, and so many encounters of the next.
struct TownMoment {
    std::uint64_t round = 0;
    std::size_t step = 0;

    friend auto operator<=>(const TownMoment&, const TownMoment&) = default;
};

/// All there is to know of a run between two rounds.
struct Checkpoint {
    TownCounts counts;
    Holdings holdings;
};

/// A town in motion. Stepping, observing and running whole rounds all give the same result.
///
/// Round r draws from its own stream, in this order: the shuffle of the visitors, a house for
/// each, a coin for each visit, the shuffle into pairs, a coin for each meeting. A town with no
/// houses skips the first three. Seeded results depend on this order.
class Simulation {
public:
    using Observer = std::function<void(const Encounter&)>;

    /// Gives the coin of the encounter at a moment. It must give the same one each time.
    using Coins = std::function<Coin(TownMoment)>;

    Simulation(std::shared_ptr<const Town> town, Seed seed);
    Simulation(std::shared_ptr<const Verdicts> verdicts, Seed seed);

    const Town& town() const { return m_verdicts->town(); }
    const std::shared_ptr<const Verdicts>& verdicts() const { return m_verdicts; }
    const Holdings& holdings() const { return m_holdings; }
    const TownCounts& counts() const { return m_counts; }
    Seed seed() const { return m_seed; }
    TownMoment moment() const { return {m_counts.rounds, m_position}; }

    /// These take the place of the seed's coins. Who meets whom stays as the seed has it.
    void useCoins(Coins coins) { m_coins = std::move(coins); }

    /// The same run before its first round.
    Simulation fromStart() const;

    /// Goes back or forward to a checkpoint of this same run. Throws std::invalid_argument for one
    /// of a town of another size.
    void restore(const Checkpoint& checkpoint);

    std::size_t encountersPerRound() const { return visitsPerRound() + town().kidCount() / 2; }
    /// Plays the next encounter. Nothing happens to one kid with no houses, but a round passes.
    std::optional<Encounter> step();

    /// Plays `count` encounters, or to the end of the round if that comes first.
    void play(std::size_t count, const Observer& observer = {});
    void finishRound(const Observer& observer = {}) { play(encountersPerRound(), observer); }

    /// Plays on to a later moment.
    void playTo(TownMoment end, const Heartbeat& heartbeat = neverStop,
                const Observer& observer = {});

private:
    /// A kid carries its preference into the queue, which saves a look-up far away in memory.
    class QueuedKid {
    public:
        QueuedKid() = default;
        QueuedKid(std::uint32_t index, PreferenceId preference)
            : m_bits(index * maxPreferences + preference) {}

        std::uint32_t index() const { return m_bits / maxPreferences; }
        PreferenceId preference() const { return m_bits % maxPreferences; }

    private:
        static_assert(kidsRange.most * maxPreferences <= std::numeric_limits<std::uint32_t>::max());
        std::uint32_t m_bits = 0;
    };
    using Kids = std::span<const QueuedKid>;

    std::size_t visitsPerRound() const { return town().houseCount() > 0 ? town().kidCount() : 0; }
    void shuffleKids();

    template <typename Judge, typename Toss, typename Observe>
    void playUpTo(std::size_t end, Judge judge, Toss toss, Observe observe);
    template <typename Judge, typename Toss, typename Observe>
    void playVisits(Kids visitors, Judge judge, Toss toss, Observe observe);
    template <typename Judge, typename Toss, typename Observe>
    void playMeetings(Kids pairs, Judge judge, Toss toss, Observe observe);

    std::shared_ptr<const Verdicts> m_verdicts;
    Seed m_seed;
    Coins m_coins;
    Holdings m_holdings;
    TownCounts m_counts;

    // The round under way.
    Random m_random{0};
    Random m_doors{0}; ///< the stretch of m_random's draws that sends the visitors to houses
    std::size_t m_position = 0;
    std::vector<QueuedKid> m_order;
};

} // namespace playbench
