#pragma once

#include "models/programs/Launch.h"

namespace playbench {

enum class Confinement { Sandboxed, Unconfined };

enum class Access { ReadOnly, Writable };

/// The same launch under bubblewrap: it sees the system's programs, the JDK, a small /tmp of its
/// own and its folder, and has no network. Call this once the folder is filled.
Launch sandboxed(Launch launch, Access access);

/// Throws StartError, with the cause and the ways on, when Java cannot run in the sandbox here.
void requireSandbox();

/// Why the sandbox cannot be used; empty when it can. Throws StartError when there is no JDK.
QString sandboxProblem();

} // namespace playbench
