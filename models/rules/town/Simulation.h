#pragma once

#include "rules/town/Verdicts.h"

#include <cstdint>
#include <functional>
#include <limits>
#include <memory>
#include <optional>
#include <vector>

namespace playbench {

/// One kid's visit to a house, or a meeting of two kids: what each party held and thought, and the
/// coin toss.
struct Encounter {
    enum class Kind : std::uint8_t { Visit, Meeting };

    /// One of the two that take part: a kid, or the house that is visited.
    struct Party {
        std::uint32_t index = 0;        ///< a kid's index; a house's for `second` in a visit
        BasketId held = 0;              ///< the basket held before the encounter
        Verdict verdict = houseVerdict; ///< this party's verdict on the other's basket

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

/// The running totals of a town's simulation.
struct TownCounts {
    std::uint64_t rounds = 0; ///< finished rounds only
    std::uint64_t visits = 0;
    std::uint64_t meetings = 0;
    std::uint64_t swaps = 0;

    friend bool operator==(const TownCounts&, const TownCounts&) = default;
};

/// A point in a town's run: after `round` whole rounds, and `step` encounters of the next.
struct TownMoment {
    std::uint64_t round = 0;
    std::size_t step = 0;

    friend auto operator<=>(const TownMoment&, const TownMoment&) = default;
};

/// The whole state of a town's run between two rounds.
struct Checkpoint {
    TownCounts counts;
    Holdings holdings;
};

/// Plays a town's rounds of visits and meetings. Stepping, observing and running whole rounds all
/// give the same result.
///
/// Round r draws from its own stream, in this order: the shuffle of the visitors, a house for
/// each, a coin for each visit, the shuffle into pairs, a coin for each meeting. A town with no
/// houses skips the first three. Seeded results depend on this order.
class Simulation {
public:
    using Observer = std::function<void(const Encounter&)>;

    /// A callback that returns the coin for the encounter at a moment. It must return the same coin
    /// each time.
    using Coins = std::function<Coin(TownMoment)>;

    Simulation(std::shared_ptr<const Town> town, Seed seed);
    Simulation(std::shared_ptr<const Verdicts> verdicts, Seed seed);

    const Town& town() const { return m_verdicts->town(); }
    const std::shared_ptr<const Verdicts>& verdicts() const { return m_verdicts; }
    const Holdings& holdings() const { return m_holdings; }
    const TownCounts& counts() const { return m_counts; }
    Seed seed() const { return m_seed; }
    TownMoment moment() const { return {m_counts.rounds, m_position}; }

    /// Takes coin tosses from `coins` instead of the seed. The seed still decides who meets whom.
    void useCoins(Coins coins) { m_coins = std::move(coins); }

    /// Returns a copy of this run as it was before its first round.
    Simulation fromStart() const;

    /// Goes back or forward to a checkpoint of this same run. Throws std::invalid_argument for one
    /// of a town of another size.
    void restore(const Checkpoint& checkpoint);

    std::size_t encountersPerRound() const { return visitsPerRound() + town().kidCount() / 2; }
    /// Plays and returns the next encounter. With one kid and no houses there is none, so a round
    /// passes and it returns nullopt.
    std::optional<Encounter> step();

    /// Plays `count` encounters, or to the end of the round if that comes first.
    void play(std::size_t count, const Observer& observer = {});
    void finishRound(const Observer& observer = {}) { play(encountersPerRound(), observer); }

    /// Plays until the moment `end`, calling `observer` with each encounter.
    void playTo(TownMoment end, const Heartbeat& heartbeat = neverStop,
                const Observer& observer = {});

private:
    /// A kid's index packed with its preference, which saves a cache miss when the preference is
    /// needed.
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

    // These members hold the state of the current round.
    Random m_random{0};
    Random m_doors{0}; ///< the part of m_random's sequence that picks each visitor's house
    std::size_t m_position = 0;
    std::vector<QueuedKid> m_order;
};

} // namespace playbench
