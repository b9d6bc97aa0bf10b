#include "rules/town/analysis/Settling.h"

#include <algorithm>

namespace playbench {

bool isSettled(const Verdicts& verdicts, const Holdings& holdings) {
    // Kids with the same preference and basket are alike, so the work grows with the baskets alone.
    const Town& town = verdicts.town();
    const std::size_t kinds = town.baskets().size();
    std::vector<bool> known(town.preferenceIdLimit() * kinds);
    std::vector<std::vector<PreferenceId>> holders(kinds);
    for (std::size_t kid = 0; kid < town.kidCount(); ++kid) {
        const PreferenceId preference = town.kidPreferences()[kid];
        if (auto seen = known[preference * kinds + holdings.kids[kid]]; !seen) {
            seen = true;
            holders[holdings.kids[kid]].push_back(preference);
        }
    }
    std::vector<bool> atAHouse(kinds);
    for (const BasketId basket : holdings.houses) {
        atAHouse[basket] = true;
    }

    const auto mightTake = [&](BasketId offered, BasketId held) {
        return std::ranges::any_of(holders[held], [&](PreferenceId preference) {
            return stanceOf(verdicts.of(preference, offered, held)) != Stance::Opposed;
        });
    };
    for (BasketId own = 0; own < kinds; ++own) {
        for (BasketId other = 0; other < kinds && !holders[own].empty(); ++other) {
            if (other != own && mightTake(other, own) &&
                (atAHouse[other] || mightTake(own, other))) {
                return false;
            }
        }
    }
    return true;
}

SettlingWatch::SettlingWatch(const Simulation& start) : m_canTell(start.verdicts()->isTabled()) {
    if (m_canTell && isSettled(*start.verdicts(), start.holdings())) {
        m_round = 0;
    } else if (m_canTell) {
        m_unsettled = std::make_shared<Checkpoint>(Checkpoint{start.counts(), start.holdings()});
    }
}

std::uint64_t SettlingWatch::nextCheck() const {
    constexpr std::uint64_t fewestBetween = 32;
    if (!m_unsettled) {
        return std::numeric_limits<std::uint64_t>::max();
    }
    return m_unsettled->counts.rounds + std::max(fewestBetween, m_unsettled->counts.rounds / 4);
}

void SettlingWatch::check(const Simulation& now, const Heartbeat& heartbeat) {
    if (!m_unsettled || now.moment().step > 0 ||
        now.counts().rounds <= m_unsettled->counts.rounds) {
        return;
    }
    if (!isSettled(*now.verdicts(), now.holdings())) {
        m_unsettled = std::make_shared<Checkpoint>(Checkpoint{now.counts(), now.holdings()});
        return;
    }
    Simulation again = now.fromStart();
    again.restore(*m_unsettled);
    while (again.holdings() != now.holdings() && again.moment() < now.moment()) {
        heartbeat();
        again.finishRound();
    }
    m_round = again.counts().rounds;
    m_unsettled.reset();
}

void SettlingWatch::playTo(Simulation& simulation, std::uint64_t round,
                           const Heartbeat& heartbeat) {
    while (simulation.counts().rounds < round) {
        simulation.playTo({std::clamp(nextCheck(), simulation.counts().rounds + 1, round)},
                          heartbeat);
        check(simulation, heartbeat);
    }
}

} // namespace playbench
