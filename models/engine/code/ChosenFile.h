#pragma once

#include "rules/nim/NimRules.h"

#include <QString>

namespace playbench {

/// A file or folder that the user wants to open, and what it holds.
struct ChosenFile {
    enum class Kind {
        Unknown,
        Exercise,
        Marking,
        StudentList,
        Download,   ///< a folder or zip with several people's work
        Submission, ///< a folder or zip with one person's work
        JavaFile,   ///< a Java file that is no player
        PlayerSource,
        Program,
        Town, ///< a town file or a roster
    };

    /// Returns whether this could be a student's own work.
    bool mayBeWork() const;

    QString path;
    Kind kind = Kind::Unknown;
    QString workPath = path;        ///< the project that a Java file is part of, or else `path`
    const NimRules* game = nullptr; ///< the game that a Java player is written for
};

/// Reads a file or folder to find out what it holds. This can be slow. Throws InputError.
ChosenFile identifyFile(const QString& path);

} // namespace playbench
