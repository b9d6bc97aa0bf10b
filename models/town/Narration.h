#pragma once

#include "models/support/Caption.h"
#include "models/town/RecordedRun.h"
#include "models/town/Staging.h"

/// What is said in the village, and under it.
namespace playbench {

/// A kid's verdict on the basket on offer, in a child's words: "9 beats my 5!"
QString speechOf(const Town& town, const Encounter::Party& kid, const Encounter::Party& other);

/// "Yes", "No" or "Maybe".
QString stanceWord(Stance stance);

Caption beatCaption(const Town& town, const Staging::Act& act);

/// What the run has come to, once that can be said: it has settled, or it swaps on and gains
/// nothing.
std::optional<Caption> answerOf(const RecordedRun& run);

/// For a town at rest that has no answer yet.
Caption restingCaption(const RecordedRun& run);

/// How the kids of one preference have fared.
struct PreferenceStanding {
    PreferenceId id;
    QString name;
    Outcomes::Tally kids;
    int place = 0; ///< from 1; equals share one. It is 0 while all are equal

    std::uint64_t count(Verdict verdict) const {
        return kids.at(static_cast<std::size_t>(verdict));
    }
    std::uint64_t total() const;

    /// "3 better, 1 worse, of 6"; or "3 better, 1 worse, 2 unsure", when some cannot tell.
    QString text() const;
};

/// Best first, by the share of its kids who are better off, less the share who are worse off.
std::vector<PreferenceStanding> rankPreferences(std::span<const Preference> preferences,
                                                std::span<const Outcomes::Tally> outcomes);

} // namespace playbench
