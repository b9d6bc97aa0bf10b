#pragma once

#include "models/engine/jobs/Runner.h"
#include "rules/text/Text.h"
#include "rules/town/Verdicts.h"

namespace playbench {

/// A script does not work. The message names the baskets it was asked about, if any.
class ScriptError : public InputError {
public:
    ScriptError(const std::string& message, int line) : InputError(message), m_line(line) {}

    /// Of the script, counting from 1; 0 when no line is to blame.
    int line() const { return m_line; }

private:
    int m_line;
};

/// Asks a scripted preference about every pair of baskets, in a child process with caps on time
/// and memory, and about a sample of them twice. Throws ScriptError, StartError and Stopped.
VerdictTable runScript(const Preference& preference, std::span<const Basket> baskets,
                       const JobControl& control);

/// A preference as JavaScript: its own script, or a built-in's twin.
std::string scriptOf(const Preference& preference);

} // namespace playbench
