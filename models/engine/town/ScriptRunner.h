#pragma once

#include "models/engine/jobs/Runner.h"
#include "rules/text/Text.h"
#include "rules/town/Verdicts.h"

namespace playbench {

/// Thrown when a preference script fails. The message names the baskets it was asked about, if any.
class ScriptError : public InputError {
public:
    ScriptError(const std::string& message, int line) : InputError(message), m_line(line) {}

    /// Returns the script line that failed, counting from 1, or 0 if no line is to blame.
    int line() const { return m_line; }

private:
    int m_line;
};

/// Returns a scripted preference's verdict on every pair of baskets. The script runs in a child
/// process with time and memory limits, and a sample of pairs is asked twice to check that the
/// answers do not change. Throws ScriptError, StartError and Stopped.
VerdictTable runScript(const Preference& preference, std::span<const Basket> baskets,
                       const JobControl& control);

/// Returns a preference's JavaScript source. For a built-in, that is the equivalent script in our
/// resources.
std::string scriptOf(const Preference& preference);

} // namespace playbench
