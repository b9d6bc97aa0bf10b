#pragma once

#include "models/engine/process/Launch.h"

namespace playbench {

enum class Confinement { Sandboxed, Unconfined };

/// The same launch under bubblewrap: it can read the system's programs, the JDK and its folder,
/// can write to a small /tmp of its own, and has no network. Anyone must be able to read the
/// folder.
Launch sandboxed(Launch launch);

/// Throws StartError, with the cause and the ways on, when Java cannot run in the sandbox here.
void requireSandbox();

/// Why the sandbox cannot be used; empty when it can. Throws StartError when there is no JDK.
QString sandboxProblem();

} // namespace playbench
