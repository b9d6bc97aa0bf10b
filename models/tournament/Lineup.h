#pragma once

#include "models/engine/exercises/nim/TeamEntries.h"
#include "models/grading/GradebookModel.h"

#include <QPointer>

namespace playbench {

/// Who plays: the class that is open in Grade, if it is taken, and then these players or downloads.
struct Lineup {
    QPointer<GradebookModel> graded = nullptr;
    QStringList players = sampleField();

    /// Built-in players of many strengths, so that an evening can be watched at once.
    static QStringList sampleField();

    /// Whether getting it ready would run anybody's code. Throws InputError for an unknown player.
    bool hasOutsidePlayers() const;

    /// Returns the reading, to be done off the window's thread. Both throw InputError.
    std::function<Entrants(const JobControl&)> reader() const;
    QString command(const TournamentSettings& settings, std::size_t playoffSize) const;
};

} // namespace playbench
