#pragma once

#include "models/engine/exercises/nim/TowerNimExercise.h"
#include "rules/work/Heartbeat.h"

namespace playbench {

/// What each built-in player would score at given settings, with warnings of unreachable
/// thresholds.
struct BaselineScores {
    /// One built-in player's win rate against the random player, and the points that it earns.
    struct Entry {
        QString player;
        double rate;
        int points;
    };

    BaselineScores() = default;
    explicit BaselineScores(const TowerNimSettings& settings,
                            const Heartbeat& heartbeat = neverStop);

    std::vector<Entry> builtIns;
    QStringList warnings;
};

} // namespace playbench
