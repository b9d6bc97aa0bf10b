#pragma once

#include "models/engine/files/Overwriting.h"
#include "models/engine/grading/intake/Submission.h"
#include "models/engine/grading/marks/MarkingScheme.h"
#include "models/engine/tournament/Tournament.h"

namespace playbench {

/// A tournament entry for each team. One whose player is missing, in doubt, does not compile or
/// cannot be made is left out, and holds nobody else up.
std::vector<Entry> teamEntries(const std::vector<Submission>& submissions,
                               const MarkingScheme& marking);

/// The entries that some PLAYER arguments name, and the files that they come from.
struct Entrants {
    std::vector<Entry> entries;
    QStringList labels; ///< by entry; empty for a team, since its name may be a student's id
    QList<FileRole> files;
};

/// A download gives an entry for each of its teams. Throws InputError and Stopped.
Entrants readEntrants(const QStringList& players, const MarkingScheme& marking,
                      const JobControl& control);

} // namespace playbench
