#pragma once

#include "models/engine/grading/Exercise.h"

namespace playbench {

/// A student's files, ready to be compiled together with code of the instructor's or of ours.
struct WorkFiles {
    /// `selections` has one entry for each of `types`. `homes` maps each type to its required
    /// package.
    WorkFiles(const QStringList& types, const std::vector<Selection>& selections,
              const QMap<QString, QString>& homes, const Jdk& jdk);

    std::vector<JavaCompiler::File> files;
    QStringList ownTypes;          ///< the classes that the student's files declare
    QMap<QString, QString> copies; ///< the package of the student's copy of each provided class
    QMap<QString, Outcome> absent; ///< by class name, why a required class is missing
    QMap<QString, QByteArray> pictures;
    QList<Remark> remarks;
    int javaNeeded = 0; ///< the newer Java version that the work seems to need, or 0
};

/// Converts a student's or the model's source into the compiler's input, in the package `home`.
JavaCompiler::File workFile(const JavaSource& source, const QString& type, const QString& home);

/// Returns whether the source has top-level methods, and declares no class named `type`.
bool isClassless(const JavaSource& source, const QString& type);

} // namespace playbench
