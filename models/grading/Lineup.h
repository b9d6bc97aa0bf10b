#pragma once

#include "models/engine/nim/Tournament.h"
#include "models/grading/GradebookModel.h"

namespace playbench {

/// Who plays: a class, if there is one, and then these players.
struct Lineup {
    GradebookModel* graded = nullptr;
    QStringList players;

    /// Both throw InputError.
    std::vector<Entry> entries() const;
    QString command(const TournamentSettings& settings) const;
};

} // namespace playbench
