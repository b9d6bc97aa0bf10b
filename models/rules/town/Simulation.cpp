#include "rules/town/Simulation.h"

#include <numeric>

namespace playbench {
namespace {

/// A large town does not fit in the cache, so memory is asked for this many encounters early.
constexpr std::size_t lookAhead = 16;

Coin tossCoin(Random& random) {
    return random.heads() ? Coin::Swap : Coin::Keep;
}

/// Exchanges two baskets or not, with no branch: a processor cannot predict a coin.
void exchangeIf(bool swapped, BasketId& a, BasketId& b) {
    const BasketId difference = (a ^ b) * static_cast<BasketId>(swapped);
    a ^= difference;
    b ^= difference;
}

} // namespace

Simulation::Simulation(std::shared_ptr<const Town> town, Seed seed)
    : Simulation(std::make_shared<const Verdicts>(std::move(town)), seed) {}

Simulation::Simulation(std::shared_ptr<const Verdicts> verdicts, Seed seed)
    : m_verdicts(std::move(verdicts)), m_seed(seed),
      m_holdings(m_verdicts->town().startingHoldings()), m_order(m_holdings.kids.size()),
      m_doors(visitsPerRound()) {}

void Simulation::restore(const Checkpoint& checkpoint) {
    m_counts = checkpoint.counts;
    m_holdings = checkpoint.holdings;
    m_position = 0;
}

void Simulation::playTo(TownMoment end, const Heartbeat& heartbeat, const Observer& observer) {
    while (m_counts.rounds < end.round) {
        heartbeat();
        finishRound(observer);
    }
    if (moment() < end) {
        play(end.step - m_position, observer);
    }
}

std::optional<Encounter> Simulation::step() {
    std::optional<Encounter> played;
    play(1, [&](const Encounter& encounter) { played = encounter; });
    return played;
}

void Simulation::play(std::size_t count, const Observer& observer) {
    const std::size_t end = m_position + std::min(count, encountersPerRound() - m_position);
    m_verdicts->withJudge([&](auto judge) {
        if (observer) {
            playUpTo(end, judge, std::cref(observer));
        } else {
            playUpTo(end, judge, [](const Encounter&) {});
        }
    });
    if (m_position == encountersPerRound()) {
        m_position = 0;
        ++m_counts.rounds;
    }
}

template <typename Judge, typename Observe>
void Simulation::playUpTo(std::size_t end, Judge judge, Observe observe) {
    const std::size_t visits = visitsPerRound();
    if (m_position == 0) {
        m_random = Random(m_seed, Stream::TownRound, m_counts.rounds);
    }
    if (const std::size_t lastVisit = std::min(end, visits); m_position < lastVisit) {
        if (m_position == 0) {
            planVisits();
        }
        playVisits(m_position, lastVisit, judge, observe);
        m_position = lastVisit;
    }
    if (m_position < end) {
        if (m_position == visits) {
            shuffleKids();
        }
        playMeetings(m_position - visits, end - visits, judge, observe);
        m_position = end;
    }
}

void Simulation::shuffleKids() {
    std::iota(m_order.begin(), m_order.end(), 0U);
    m_random.shuffle<std::uint32_t>(m_order);
}

void Simulation::planVisits() {
    shuffleKids();
    const auto houses = static_cast<std::uint32_t>(town().houseCount());
    for (std::uint32_t& door : m_doors) {
        door = m_random.below(houses);
    }
}

template <typename Judge, typename Observe>
void Simulation::playVisits(std::size_t from, std::size_t to, Judge judge, Observe observe) {
    const std::span preferences = town().kidPreferences();
    for (std::size_t visit = from; visit < to; ++visit) {
        const std::size_t soon = std::min(visit + lookAhead, to - 1);
        __builtin_prefetch(&m_holdings.kids[m_order[soon]]);
        __builtin_prefetch(&preferences[m_order[soon]]);
        __builtin_prefetch(&m_holdings.houses[m_doors[soon]]);
        const std::uint32_t kid = m_order[visit];
        const std::uint32_t house = m_doors[visit];
        BasketId& held = m_holdings.kids[kid];
        BasketId& offered = m_holdings.houses[house];
        const Encounter encounter{Encounter::Kind::Visit,
                                  m_counts.rounds,
                                  {kid, held, judge(preferences[kid], offered, held)},
                                  {house, offered, houseVerdict},
                                  tossCoin(m_random)};
        exchangeIf(encounter.swapped(), held, offered);
        m_counts.swaps += static_cast<std::uint64_t>(encounter.swapped());
        observe(encounter);
    }
    m_counts.visits += to - from;
}

template <typename Judge, typename Observe>
void Simulation::playMeetings(std::size_t from, std::size_t to, Judge judge, Observe observe) {
    const std::span preferences = town().kidPreferences();
    for (std::size_t meeting = from; meeting < to; ++meeting) {
        const std::size_t soon = std::min(meeting + lookAhead, to - 1);
        for (const std::uint32_t kid : {m_order[2 * soon], m_order[2 * soon + 1]}) {
            __builtin_prefetch(&m_holdings.kids[kid]);
            __builtin_prefetch(&preferences[kid]);
        }
        const std::uint32_t a = m_order[2 * meeting];
        const std::uint32_t b = m_order[2 * meeting + 1];
        BasketId& heldByA = m_holdings.kids[a];
        BasketId& heldByB = m_holdings.kids[b];
        const Encounter encounter{Encounter::Kind::Meeting,
                                  m_counts.rounds,
                                  {a, heldByA, judge(preferences[a], heldByB, heldByA)},
                                  {b, heldByB, judge(preferences[b], heldByA, heldByB)},
                                  tossCoin(m_random)};
        exchangeIf(encounter.swapped(), heldByA, heldByB);
        m_counts.swaps += static_cast<std::uint64_t>(encounter.swapped());
        observe(encounter);
    }
    m_counts.meetings += to - from;
}

} // namespace playbench
