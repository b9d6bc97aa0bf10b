#pragma once

#include "rules/text/InputError.h"

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace playbench {

/// The words of UTF-8 text. Line ends, no-break spaces and a byte-order mark count as spaces.
std::vector<std::string> splitWords(std::string_view text);

std::string joinWords(std::span<const std::string> words, std::string_view separator = " ");

/// Lower case of UTF-8 text, accented letters included.
std::string lowerCase(std::string_view text);

/// The user's text as it should appear in a message: in quotes, printable, and cut when long.
std::string inQuotes(std::string_view text);

/// 1234567 becomes "1,234,567", in any locale.
std::string withCommas(std::uint64_t number);

/// "1 stick", "1,200 sticks".
std::string counted(std::uint64_t number, std::string_view noun);

/// " Did you mean 'x'?" when one of `names` is close to `typed`; otherwise nothing.
std::string didYouMean(std::string_view typed, std::span<const std::string> names);

} // namespace playbench
