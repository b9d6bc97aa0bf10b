#pragma once

#include <map>
#include <string>
#include <string_view>

namespace playbench::test {

/// Gives any bytes to a parser, and returns whether it accepted them. It throws if the parser
/// breaks a promise: a refusal must be a readable InputError, and what is accepted must be the
/// same after it is written and read again.
using ParserProperty = bool (*)(std::string_view bytes);

/// By the name of the parser's folder in tests/fuzz/inputs.
const std::map<std::string, ParserProperty>& parserProperties();

} // namespace playbench::test
