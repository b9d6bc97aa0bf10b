#pragma once

#include "models/grading/Assessment.h"
#include "models/grading/Marking.h"
#include "models/grading/Submission.h"

namespace playbench {

struct ItemMark {
    QString item;
    std::optional<double> points; ///< nothing while a person must decide
    double most = 0;
    std::optional<Override> override;

    /// Those with something to say; one of each, where two checks say the same.
    std::vector<Outcome> outcomes;
};

/// A team's marks: what was found, priced by the marking, with the instructor's last word.
struct Marks {
    Marks(const Submission& handedIn, const Assessment& assessment, const Marking& marking);

    Submission submission; ///< without its sources
    std::vector<ItemMark> items;
    std::optional<double> winRate;
    QStringList rivals;
    QStringList remarks; ///< on decisions that look like slips

    /// Nothing while any item has none. It is never 0 for want of a decision.
    std::optional<double> total() const;

    /// Every reason for a lost point or a decision, and every note, a sentence each.
    QStringList problems() const;
};

/// "7", "7.5"; nothing for no points.
QString pointsText(std::optional<double> points);

/// What each built-in player would score at these settings, and which tiers nobody can reach.
struct Prospects {
    struct Entry {
        QString player;
        double rate;
        int points;
    };

    explicit Prospects(const GradingSettings& settings);

    std::vector<Entry> builtIns;
    QStringList warnings;
};

} // namespace playbench
