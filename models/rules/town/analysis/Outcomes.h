#pragma once

#include "rules/town/Verdicts.h"

#include <array>
#include <cstdint>
#include <vector>

namespace playbench {

/// Each kid's verdict on the basket that it holds now, compared with the one that it began with.
struct Outcomes {
    /// The number of kids with each Verdict. A kid who holds its starting basket counts as Equal.
    using Tally = std::array<std::uint64_t, 4>;

    std::vector<Verdict> byKid;
    std::vector<Tally> byPreference;

    std::uint64_t count(Verdict verdict) const;
};

Outcomes outcomesOf(const Verdicts& verdicts, const Holdings& holdings);

} // namespace playbench
