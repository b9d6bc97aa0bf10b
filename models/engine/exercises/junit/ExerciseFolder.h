#pragma once

#include "models/engine/exercises/junit/ExerciseFile.h"
#include "models/engine/java/JavaLibraries.h"
#include "models/engine/java/JavaSource.h"

namespace playbench {

/// All that an exercise's folder holds, read into memory. Nothing here runs Java.
struct ExerciseFolder {
    /// Throws InputError.
    explicit ExerciseFolder(const QString& folderPath);

    QString path;
    ExerciseFile file;
    std::vector<JavaSource> model;       ///< the model solution, if there is one
    std::vector<JavaSource> instructors; ///< the tests and the provided classes
    std::vector<Jar> jars;
    QStringList warnings;

private:
    void addSource(const QString& name, const QByteArray& bytes);
};

/// The system's jars for this version of JUnit, 4 or 5; or none, when `own` hold all of it.
/// Throws InputError when neither has it.
std::vector<Jar> missingJUnit(int version, const std::vector<Jar>& own);

} // namespace playbench
