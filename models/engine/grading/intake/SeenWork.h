#pragma once

#include "models/engine/grading/intake/Submission.h"

namespace playbench {

/// What each person had handed in when a marking was last used, so that a newer download can be
/// told from it.
struct SeenWork {
    enum class News { None, New, Changed };

    QMap<QString, QString> fingerprints; ///< by key()

    /// Of the last download that differed from the one before it.
    QStringList added;
    QStringList changed;

    /// For one of Submission::people: an id, or an upload's name without its folders.
    static QString key(const QString& person) { return person.section('/', -1); }

    /// Takes in a download. Returns whether it held anything that had not been seen.
    bool note(const std::vector<Submission>& people);

    News newsOf(const Submission& row) const;
};

} // namespace playbench
