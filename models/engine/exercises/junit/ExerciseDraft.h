#pragma once

#include <QJsonObject>
#include <QStringList>

#include <optional>

namespace playbench {

/// A generated exercise.json for a project that already has JUnit tests.
struct ExerciseDraft {
    QJsonObject file;
    QStringList choices; ///< a sentence for the user on each setting that was guessed

    /// Returns the JSON text, with its keys in the manual's order.
    QByteArray text() const;
};

/// Drafts an exercise.json for the folder, or returns nullopt if it has no JUnit tests. Throws
/// InputError, and StartError if there is no JDK.
std::optional<ExerciseDraft> draftExercise(const QString& folder);

} // namespace playbench
