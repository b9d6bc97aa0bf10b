#pragma once

#include <QJsonObject>
#include <QStringList>

#include <optional>

namespace playbench {

/// An exercise.json for a project that already has JUnit tests.
struct ExerciseDraft {
    QJsonObject file;
    QStringList choices; ///< what was chosen, and why, in a sentence each

    /// With its keys in the order of the manual.
    QByteArray text() const;
};

/// Nothing when the folder holds no JUnit tests. Throws InputError, and StartError without a JDK.
std::optional<ExerciseDraft> draftExercise(const QString& folder);

} // namespace playbench
