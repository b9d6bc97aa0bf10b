#pragma once

#include "rules/text/InputError.h"

#include <cstdint>
#include <string_view>

namespace playbench {

/// The allowed range of a whole number. A command's flag, a page's field and the library all check
/// against the same Range.
struct Range {
    std::string_view what; ///< the subject of the error message: "The number of games"
    std::uint64_t least;
    std::uint64_t most;

    /// Returns `number` if it is in range, and otherwise throws InputError.
    std::uint64_t check(std::uint64_t number) const;

    /// Parses a number such as "1200" or "1,200". Throws InputError if it is malformed or out of
    /// range.
    std::uint64_t parse(std::string_view text) const;
};

} // namespace playbench
