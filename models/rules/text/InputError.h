#pragma once

#include <stdexcept>

namespace playbench {

/// Thrown when something that a user typed or supplied is wrong. The message says what is wrong and
/// what is expected.
class InputError : public std::invalid_argument {
public:
    using std::invalid_argument::invalid_argument;
};

} // namespace playbench
