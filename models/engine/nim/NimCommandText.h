#pragma once

#include "rules/nim/TowerNim.h"

#include <QString>

/// The command line that repeats a run, for "Copy as command".
namespace playbench {

struct AuditSettings;
struct GauntletSettings;
struct SweepSettings;
struct TownSettings;

QString commandFor(const AuditSettings& settings);
QString commandFor(const GauntletSettings& settings);
QString commandFor(const SweepSettings& settings);
QString commandFor(const TownSettings& settings);

/// The `halloween` command for a town file or a roster, given by its whole path.
QString townFileCommand(const QString& path, std::uint64_t rounds, std::uint64_t seed);

/// The command for a player's exact rate against random: `odds` for a built-in, and otherwise
/// `audit`. Throws InputError when there are too many towers to audit.
QString exactRateCommandFor(const AuditSettings& settings);

/// The `solve` command. Throws InputError for a tower that is empty, or too tall for a shell.
QString commandFor(const TowerNim& tower);

} // namespace playbench
