#pragma once

#include "models/engine/files/Overwriting.h"
#include "models/engine/grading/intake/Submission.h"
#include "models/engine/grading/marks/MarkingScheme.h"
#include "models/engine/tournament/Tournament.h"

namespace playbench {

/// Returns a tournament entry for each team. A team whose player is missing, ambiguous, does not
/// compile or cannot be created is left out, without stopping the others.
std::vector<Entry> teamEntries(const std::vector<Submission>& submissions,
                               const MarkingScheme& marking);

/// The tournament entries that a command's PLAYER arguments name, and the files that they come
/// from.
struct Entrants {
    std::vector<Entry> entries;
    /// A label for each entry. A team's is empty, since its name may be a student's id.
    QStringList labels;
    QList<FileRole> files;
};

/// Reads PLAYER arguments. A download gives an entry for each team. Throws InputError and Stopped.
Entrants readEntrants(const QStringList& players, const MarkingScheme& marking,
                      const JobControl& control);

} // namespace playbench
