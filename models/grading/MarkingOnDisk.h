#pragma once

#include "models/engine/grading/marks/MarkingScheme.h"

namespace playbench {

/// A marking file as it was last read or written. Its functions use the disk, so MarkingFile calls
/// them in the background, on a copy.
struct MarkingOnDisk {
    /// Returns whether another program has changed the file.
    bool hasChanged() const;

    /// Writes the marking to this file. Throws std::runtime_error if there is none, another program
    /// has changed it, or writing fails.
    void save(const MarkingScheme& marking);

    /// Writes the marking to `newPath`, which becomes this file, and removes any recovery copy.
    /// Throws std::runtime_error.
    void saveAs(const QString& newPath, const MarkingScheme& marking);

    /// Writes the marking to a recovery copy, and returns whether that worked. `newPath` is used
    /// only if there is no copy yet.
    bool writeRecoveryCopy(const QString& newPath, const MarkingScheme& marking);

    QString path; ///< empty if no file is open
    QByteArray bytes = {};
    QString recoveryPath = {};
};

/// The result of reading a marking file.
struct LoadedMarking {
    LoadedMarking(const QString& path, const std::shared_ptr<const Exercise>& exercise);

    MarkingOnDisk file;
    std::optional<MarkingScheme> marking; ///< nullopt if `problem` says why it cannot be read
    QString problem;
};

} // namespace playbench
