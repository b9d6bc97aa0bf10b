#pragma once

#include "models/engine/exercises/nim/TeamEntries.h"
#include "models/grading/GradebookModel.h"

#include <QPointer>

namespace playbench {

/// The entrants of a tournament: the teams open on the Grade page, if `graded` is set, and then the
/// players or downloads in `players`.
struct Lineup {
    QPointer<GradebookModel> graded = nullptr;
    QStringList players = sampleField();

    /// Returns the default entrants: built-in players of different strengths.
    static QStringList sampleField();

    /// Returns whether any entrant is not a built-in player, so that playing would run someone's
    /// code. Throws InputError for an unknown player.
    bool hasOutsidePlayers() const;

    /// Returns a function that reads the entrants, to be called off the GUI thread. Both this call
    /// and that function can throw InputError.
    std::function<Entrants(const JobControl&)> reader() const;

    /// Returns the command line that plays the same tournament.
    QString command(const TournamentSettings& settings, std::size_t playoffSize) const;
};

} // namespace playbench
