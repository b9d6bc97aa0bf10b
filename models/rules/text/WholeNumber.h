#pragma once

#include "rules/text/InputError.h"

#include <cstdint>
#include <string_view>

namespace playbench {

/// What a number may be. A flag, a field and the library all check against the same one.
struct Range {
    std::string_view what; ///< starts a sentence: "The number of games"
    std::uint64_t least;
    std::uint64_t most;

    /// Returns `number`, or throws InputError.
    std::uint64_t check(std::uint64_t number) const;

    /// Reads decimal digits, plain or grouped in threes as we print them. Throws InputError.
    std::uint64_t parse(std::string_view text) const;
};

} // namespace playbench
