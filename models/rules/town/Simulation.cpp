#include "rules/town/Simulation.h"

#include <algorithm>
#include <array>
#include <stdexcept>

namespace playbench {
namespace {

/// A large town does not fit in the CPU cache, so the memory for this many encounters is prefetched
/// before the first is played.
constexpr std::size_t encountersPerBatch = 64;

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
      m_holdings(m_verdicts->town().startingHoldings()), m_order(m_holdings.kids.size()) {}

Simulation Simulation::fromStart() const {
    Simulation start(m_verdicts, m_seed);
    start.m_coins = m_coins;
    return start;
}

void Simulation::restore(const Checkpoint& checkpoint) {
    if (checkpoint.holdings.kids.size() != town().kidCount() ||
        checkpoint.holdings.houses.size() != town().houseCount()) {
        throw std::invalid_argument("The checkpoint is of another town.");
    }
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
        if (!observer && !m_coins) {
            return playUpTo(
                end, judge, [this](std::size_t) { return tossCoin(m_random); },
                [](const Encounter&) {});
        }
        const auto toss = [this](std::size_t placeInBatch) {
            const Coin drawn = tossCoin(m_random);
            return m_coins ? m_coins({m_counts.rounds, m_position + placeInBatch}) : drawn;
        };
        playUpTo(end, judge, toss, [&](const Encounter& encounter) {
            if (observer) {
                observer(encounter);
            }
        });
    });
    if (m_position == encountersPerRound()) {
        m_position = 0;
        ++m_counts.rounds;
    }
}

template <typename Judge, typename Toss, typename Observe>
void Simulation::playUpTo(std::size_t end, Judge judge, Toss toss, Observe observe) {
    const std::size_t visits = visitsPerRound();
    if (m_position == 0) {
        m_random = Random(m_seed, Stream::TownRound, m_counts.rounds);
    }
    while (m_position < end) {
        const bool visiting = m_position < visits;
        if (m_position == 0 || m_position == visits) {
            shuffleKids();
        }
        if (m_position == 0) {
            m_doors = std::exchange(m_random, m_random.after(visits));
        }
        const std::size_t count = std::min(
            {encountersPerBatch, end - m_position, (visiting ? visits : end) - m_position});
        if (visiting) {
            playVisits(std::span(m_order).subspan(m_position, count), judge, toss, observe);
        } else {
            playMeetings(std::span(m_order).subspan(2 * (m_position - visits), 2 * count), judge,
                         toss, observe);
        }
        m_position += count;
    }
}

void Simulation::shuffleKids() {
    const std::span preferences = town().kidPreferences();
    for (std::size_t kid = 0; kid < preferences.size(); ++kid) {
        m_order[kid] = {static_cast<std::uint32_t>(kid), preferences[kid]};
    }
    m_random.shuffle<QueuedKid>(m_order);
}

template <typename Judge, typename Toss, typename Observe>
void Simulation::playVisits(Kids visitors, Judge judge, Toss toss, Observe observe) {
    const auto houseCount = static_cast<std::uint32_t>(town().houseCount());
    std::array<std::uint32_t, encountersPerBatch> houses;
    for (std::size_t visit = 0; visit < visitors.size(); ++visit) {
        houses[visit] = m_doors.below(houseCount);
        __builtin_prefetch(&m_holdings.houses[houses[visit]]);
        __builtin_prefetch(&m_holdings.kids[visitors[visit].index()]);
    }
    for (std::size_t visit = 0; visit < visitors.size(); ++visit) {
        const QueuedKid kid = visitors[visit];
        const std::uint32_t house = houses[visit];
        BasketId& held = m_holdings.kids[kid.index()];
        BasketId& offered = m_holdings.houses[house];
        const Encounter encounter{Encounter::Kind::Visit,
                                  m_counts.rounds,
                                  {kid.index(), held, judge(kid.preference(), offered, held)},
                                  {house, offered, houseVerdict},
                                  toss(visit)};
        exchangeIf(encounter.swapped(), held, offered);
        m_counts.swaps += static_cast<std::uint64_t>(encounter.swapped());
        observe(encounter);
    }
    m_counts.visits += visitors.size();
}

template <typename Judge, typename Toss, typename Observe>
void Simulation::playMeetings(Kids pairs, Judge judge, Toss toss, Observe observe) {
    for (const QueuedKid kid : pairs) {
        __builtin_prefetch(&m_holdings.kids[kid.index()]);
    }
    for (std::size_t place = 0; place < pairs.size(); place += 2) {
        const QueuedKid a = pairs[place];
        const QueuedKid b = pairs[place + 1];
        BasketId& heldByA = m_holdings.kids[a.index()];
        BasketId& heldByB = m_holdings.kids[b.index()];
        const Encounter encounter{Encounter::Kind::Meeting,
                                  m_counts.rounds,
                                  {a.index(), heldByA, judge(a.preference(), heldByB, heldByA)},
                                  {b.index(), heldByB, judge(b.preference(), heldByA, heldByB)},
                                  toss(place / 2)};
        exchangeIf(encounter.swapped(), heldByA, heldByB);
        m_counts.swaps += static_cast<std::uint64_t>(encounter.swapped());
        observe(encounter);
    }
    m_counts.meetings += pairs.size() / 2;
}

} // namespace playbench
