#pragma once

#include "models/engine/java/JavaSource.h"

#include <QMap>

#include <vector>

namespace playbench {

/// The classes that a course provides: each one's source, by its file's name.
using JavaKit = QMap<QString, QByteArray>;

/// The sources that declare this class, or are named for it and have no class, or are too broken to
/// show one. Of copies, only the first. Everything here needs the sources' outlines.
std::vector<JavaSource> candidatesFor(const QString& type, const std::vector<JavaSource>& sources);

/// One class of a student's, and the files that it needs. Where the student has a copy of a class
/// of the kit's, the kit's is used; but the kit's is never used for the class itself.
struct JavaTarget {
    JavaTarget(QString typeName, const JavaSource& root, const std::vector<JavaSource>& others,
               JavaKit courseKit);

    QString type;
    JavaKit kit;
    std::vector<JavaSource> sources; ///< the root, then the helpers that it names
    std::vector<JavaSource> forMain; ///< more, which only a test main names

    /// The kit's classes to compile with it, each with the package of the student's copy, if any.
    QMap<QString, QString> provided;

    /// Differing versions of one of the helpers; the first is the one in `sources`.
    std::vector<JavaSource> conflict;

    /// Such as "E pop()". A method whose header does not compile is given the one of its name.
    QStringList signatures;

    /// With its package.
    QString className() const;
};

/// "a/PureStack.java and b/PureStack.java"
QString pathsOf(const std::vector<JavaSource>& sources);

} // namespace playbench
