#pragma once

#include "models/engine/nim/players/Contestant.h"

/// These functions build the command line that repeats a run, for "Copy as command".
namespace playbench {

struct AuditSettings;
struct GauntletSettings;

/// Returns a PLAYER argument that works from any folder, by making a file's path absolute. Throws
/// InputError.
QString playerArgument(const QString& player);

/// Returns flags such as --game, --move-time and --no-sandbox, for the options that differ from the
/// defaults.
QStringList flagsFor(const PlayerOptions& rules);

/// Returns the command-line flags that GauntletSettings and TournamentSettings have in common.
QStringList gameFlags(const auto& settings) {
    return QStringList{"--piles",    QString::number(settings.piles),
                       "--max-size", QString::number(settings.maxSize),
                       "--games",    QString::number(settings.games),
                       "--seed",     QString::number(settings.seed)} +
           flagsFor(settings.programs);
}

QString commandFor(const AuditSettings& settings);
QString commandFor(const GauntletSettings& settings);

/// Returns the command that prints a player's exact win rate against `random`: `odds` for a
/// built-in player, and otherwise `audit`. Throws InputError if there are too many towers to audit.
QString exactRateCommandFor(const AuditSettings& settings);

/// Returns the `solve` command for a position. Throws InputError if the position is empty, or too
/// long for a shell.
QString commandFor(const Position& tower);

} // namespace playbench
