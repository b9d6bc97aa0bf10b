#pragma once

#include "models/engine/jobs/Runner.h"
#include "rules/town/Verdicts.h"

#include <QString>

namespace playbench {

/// What a script makes of every pair of a town's baskets, and what is wrong with it.
struct PreferenceCheck {
    enum class Finding { Sound, Inconsistent, Broken };

    Finding finding = Finding::Broken;
    QString message = {};
    int line = 0;                     ///< at fault, or 0
    QString coverage = {};            ///< which baskets these are
    std::vector<Basket> baskets = {}; ///< oranges, then apples colour by colour, each by count
    VerdictTable verdicts = {};       ///< empty when the script is broken
};

PreferenceCheck checkPreference(const Preference& scripted, const Town& town,
                                const JobControl& control);

} // namespace playbench
