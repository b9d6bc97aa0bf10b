#include "rules/town/analysis/Outcomes.h"

namespace playbench {

std::uint64_t Outcomes::count(Verdict verdict) const {
    std::uint64_t kids = 0;
    for (const Tally& tally : byPreference) {
        kids += tally.at(static_cast<std::size_t>(verdict));
    }
    return kids;
}

Outcomes outcomesOf(const Verdicts& verdicts, const Holdings& holdings) {
    const Town& town = verdicts.town();
    Outcomes outcomes{std::vector<Verdict>(town.kidCount()),
                      std::vector<Outcomes::Tally>(town.preferences().size())};
    verdicts.withJudge([&](auto judge) {
        for (std::size_t kid = 0; kid < town.kidCount(); ++kid) {
            const PreferenceId preference = town.kidPreferences()[kid];
            const BasketId now = holdings.kids[kid];
            const BasketId first = town.startingHoldings().kids[kid];
            const Verdict verdict = now == first ? Verdict::Equal : judge(preference, now, first);
            outcomes.byKid[kid] = verdict;
            ++outcomes.byPreference[preference][static_cast<std::size_t>(verdict)];
        }
    });
    return outcomes;
}

} // namespace playbench
