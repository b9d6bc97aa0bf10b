#pragma once

#include "models/engine/java/JavaSource.h"

#include <QMap>

#include <vector>

namespace playbench {

/// The sources of the classes that a course provides, by file name.
using JavaKit = QMap<QString, QByteArray>;

/// Returns the sources that may hold class `type`, without duplicates. A source counts if it
/// declares the class, or is named for it and is classless or too broken to parse. The sources'
/// outlines must be filled in.
std::vector<JavaSource> candidatesFor(const QString& type, const std::vector<JavaSource>& sources);

/// One student class to compile, with the files that it needs. The kit's classes replace the
/// student's copies of them, except for the target class itself. The sources' outlines must be
/// filled in.
struct JavaTarget {
    JavaTarget(QString typeName, const JavaSource& root, const std::vector<JavaSource>& others,
               JavaKit courseKit);

    QString type;
    JavaKit kit;                     ///< the sources of the classes that the course provides
    std::vector<JavaSource> sources; ///< the root file, then the helper files that it uses
    std::vector<JavaSource> forMain; ///< the further files that only a test main uses

    /// Maps each kit class to compile to the package of the student's copy of it, if any.
    QMap<QString, QString> provided;

    /// Two differing versions of one helper class, or empty. The first is the one in `sources`.
    std::vector<JavaSource> conflict;

    /// The expected method headers, such as "E pop()". A method whose own header does not compile
    /// is given the one with its name.
    QStringList signatures;

    /// Returns the target class's name with its package.
    QString className() const;
};

/// Joins the sources' paths for a message: "a/PureStack.java and b/PureStack.java".
QString pathsOf(const std::vector<JavaSource>& sources);

} // namespace playbench
