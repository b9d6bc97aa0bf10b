#include "rules/town/analysis/Trial.h"

#include "rules/text/Text.h"

namespace playbench {

Encounter tryEncounter(const Simulation& now, std::uint32_t kid, Resident host,
                       std::uint64_t attempt) {
    const Resident guest{TownRole::Kid, kid};
    if (guest == host) {
        throw InputError("It takes two to swap. Choose another kid, or a house.");
    }
    const auto partyOf = [&](Resident who, Resident other) {
        const BasketId held = now.holdings().of(who);
        return Encounter::Party{who.index, held,
                                who.isKid()
                                    ? now.verdicts()->of(now.town().kidPreferences()[who.index],
                                                         now.holdings().of(other), held)
                                    : houseVerdict};
    };
    return {host.isKid() ? Encounter::Kind::Meeting : Encounter::Kind::Visit, now.counts().rounds,
            partyOf(guest, host), partyOf(host, guest),
            Random(now.seed(), Stream::TownTrial, attempt).heads() ? Coin::Swap : Coin::Keep};
}

Trials tryEncounters(const Simulation& now, std::uint32_t kid, Resident host,
                     std::uint64_t firstAttempt, std::uint64_t times) {
    Trials trials;
    for (; trials.tries < times; ++trials.tries) {
        trials.last = tryEncounter(now, kid, host, firstAttempt + trials.tries);
        trials.swaps += trials.last.swapped() ? 1 : 0;
    }
    return trials;
}

} // namespace playbench
