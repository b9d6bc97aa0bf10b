#pragma once

#include "rules/nim/TowerNim.h"

#include <QString>

/// The command line that repeats a run, for "Copy as command".
namespace playbench {

struct AuditSettings;
struct GauntletSettings;
struct SweepSettings;

QString commandFor(const AuditSettings& settings);
QString commandFor(const GauntletSettings& settings);
QString commandFor(const SweepSettings& settings);

/// The `solve` command. The tower must not be empty.
QString commandFor(const TowerNim& tower);

} // namespace playbench
