#pragma once

#include "models/engine/jobs/Runner.h"
#include "rules/town/Verdicts.h"

#include <QString>

namespace playbench {

/// A preference script's verdicts on every pair of a town's baskets, and any problem with them.
struct PreferenceCheck {
    /// Whether the script's verdicts agree with each other, conflict, or could not be had.
    enum class Finding { Sound, Inconsistent, Broken };

    Finding finding = Finding::Broken;
    QString message = {};
    int line = 0;                     ///< the script line that failed, or 0
    QString coverage = {};            ///< a sentence on which baskets were used
    std::vector<Basket> baskets = {}; ///< oranges, then apples colour by colour, each by count
    VerdictTable verdicts = {};       ///< empty when the script is broken
};

/// Runs a script on the town's baskets, and checks that its verdicts are consistent. A script that
/// fails gives Finding::Broken.
PreferenceCheck checkPreference(const Preference& scripted, const Town& town,
                                const JobControl& control);

} // namespace playbench
