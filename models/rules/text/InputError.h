#pragma once

#include <stdexcept>

namespace playbench {

/// Something a user typed or supplied is wrong. The message names the cause and what is right.
class InputError : public std::invalid_argument {
public:
    using std::invalid_argument::invalid_argument;
};

} // namespace playbench
