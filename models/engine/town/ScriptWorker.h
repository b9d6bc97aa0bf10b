#pragma once

namespace playbench {

/// The name of the hidden subcommand that calls serveScript.
inline constexpr auto scriptWorkerCommand = "script-worker";

/// Runs a preference script in this process, which runScript started as its child.
///
/// Standard input is one JSON object: `script`, `baskets`, and the pairs to ask `again`. The output
/// is an empty line once the script has loaded, a line for each held basket with a digit for each
/// offered one, and a line for the pairs asked again. A fault ends the line it happens in, as JSON
/// with a `cause` and perhaps a `line`, so the digits before it tell which pair it was.
void serveScript();

} // namespace playbench
