#pragma once

#include "models/engine/grading/intake/Submission.h"

namespace playbench {

/// Records what each person had handed in when a marking was last used, so that new and changed
/// work can be found in a later download.
struct SeenWork {
    /// Whether a team's work is new or changed since the earlier download.
    enum class News { None, New, Changed };

    QMap<QString, QString> fingerprints; ///< each person's Submission::fingerprint, by key()

    /// The keys of the people whose work was new, and changed, in the last download that differed.
    QStringList added;
    QStringList changed;

    /// Returns the key for an entry of Submission::people: an id, or an upload's file name.
    static QString key(const QString& person) { return person.section('/', -1); }

    /// Records a download's submissions. Returns whether any was new or changed.
    bool record(const std::vector<Submission>& people);

    News newsOf(const Submission& row) const;
};

} // namespace playbench
