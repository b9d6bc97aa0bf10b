#pragma once

#include "models/engine/grading/MarkingScheme.h"

namespace playbench {

/// What each built-in player would score at these settings, and which tiers nobody can reach.
struct BaselineScores {
    struct Entry {
        QString player;
        double rate;
        int points;
    };

    explicit BaselineScores(const GradingSettings& settings);

    std::vector<Entry> builtIns;
    QStringList warnings;
};

} // namespace playbench
