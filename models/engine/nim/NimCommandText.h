#pragma once

#include "models/engine/nim/players/Contestant.h"

/// The command line that repeats a run, for "Copy as command".
namespace playbench {

struct AuditSettings;
struct GauntletSettings;

/// A PLAYER that means the same in any folder: a file gets its whole path. Throws InputError.
QString playerArgument(const QString& player);

/// --game, --move-time and --no-sandbox, where they differ from the defaults.
QStringList flagsFor(const ProgramRules& rules);

/// The flags that a gauntlet and a tournament have in common.
QStringList gameFlags(const auto& settings) {
    return QStringList{"--piles",    QString::number(settings.piles),
                       "--max-size", QString::number(settings.maxSize),
                       "--games",    QString::number(settings.games),
                       "--seed",     QString::number(settings.seed)} +
           flagsFor(settings.programs);
}

QString commandFor(const AuditSettings& settings);
QString commandFor(const GauntletSettings& settings);

/// The command for a player's exact rate against random: `odds` for a built-in, and otherwise
/// `audit`. Throws InputError when there are too many towers to audit.
QString exactRateCommandFor(const AuditSettings& settings);

/// The `solve` command. Throws InputError for a position that is empty, or too long for a shell.
QString commandFor(const Position& tower);

} // namespace playbench
