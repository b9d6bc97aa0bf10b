#pragma once

#include "models/engine/grading/Exercise.h"

namespace playbench {

/// A student's files, ready to be compiled together with code of the instructor's or of ours.
struct WorkFiles {
    /// There is a selection for each of `types`. `homes` has the package in which each must be.
    WorkFiles(const QStringList& types, const std::vector<Selection>& selections,
              const QMap<QString, QString>& homes, const Jdk& jdk);

    std::vector<JavaCompiler::File> files;
    QStringList ownTypes;          ///< the classes that they declare
    QMap<QString, QString> copies; ///< the package of the student's copy of each provided class
    QMap<QString, Outcome> absent; ///< by type, why a required class is not among them
    QMap<QString, QByteArray> pictures;
    QList<Remark> remarks;
    int javaNeeded = 0; ///< as in Assessment
};

/// A student's file, or the model's, as the compiler needs it. It is to be in the package `home`.
JavaCompiler::File workFile(const JavaSource& source, const QString& type, const QString& home);

/// It has no class around it, and so none of this name.
bool isClassless(const JavaSource& source, const QString& type);

} // namespace playbench
