#pragma once

#include "rules/text/InputError.h"

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace playbench {

/// Splits UTF-8 text into words. Line ends, no-break spaces and a byte-order mark count as spaces.
std::vector<std::string> splitWords(std::string_view text);

std::string joinWords(std::span<const std::string> words, std::string_view separator = " ");

/// Returns UTF-8 text in lower case, including accented letters.
std::string lowerCase(std::string_view text);

/// Returns a user's text for use in a message: in quotes, printable, and shortened if it is long.
std::string inQuotes(std::string_view text);

/// Formats a number with commas, such as "1,234,567", in any locale.
std::string withCommas(std::uint64_t number);

/// Returns a number and a noun, plural if necessary: "1 stick", "1,200 sticks".
std::string counted(std::uint64_t number, std::string_view noun);

/// Returns " Did you mean 'x'?" if one of `names` is close to `typed`, and otherwise an empty
/// string.
std::string didYouMean(std::string_view typed, std::span<const std::string> names);

} // namespace playbench
