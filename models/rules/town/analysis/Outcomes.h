#pragma once

#include "rules/town/Verdicts.h"

#include <array>
#include <cstdint>
#include <vector>

namespace playbench {

/// What kids think of the basket they hold against the one they began with.
struct Outcomes {
    /// Kids by Verdict. One who holds what it began with counts as Equal.
    using Tally = std::array<std::uint64_t, 4>;

    std::vector<Verdict> byKid;
    std::vector<Tally> byPreference;

    std::uint64_t count(Verdict verdict) const;
};

Outcomes outcomesOf(const Verdicts& verdicts, const Holdings& holdings);

} // namespace playbench
