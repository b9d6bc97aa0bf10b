#pragma once

#include "models/engine/process/Launch.h"

namespace playbench {

enum class Confinement { Sandboxed, Unconfined };

/// The same launch under bubblewrap. It can read the system's programs, its folder and `readable`,
/// if anyone can. It can write to a small /tmp of its own, and has no network.
Launch sandboxed(Launch launch, const QStringList& readable);

/// Whether every program in the sandbox can read this.
bool isSystemPath(const QString& path);

} // namespace playbench
