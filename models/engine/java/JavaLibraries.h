#pragma once

#include "models/engine/java/Jdk.h"

#include <QSet>
#include <QStringList>
#include <QTemporaryDir>

#include <memory>
#include <vector>

namespace playbench {

/// The Java that some classes were compiled for.
struct ClassVersion {
    int feature = 0;
    bool isPreview = false; ///< then only that very version loads them

    bool loadsOn(const Jdk& jdk) const {
        return isPreview ? jdk.feature() == feature : jdk.feature() >= feature;
    }

    auto operator<=>(const ClassVersion&) const = default;
};

struct Jar {
    /// A jar, or a folder of classes. Throws InputError when it is missing, or is neither.
    explicit Jar(const QString& path);

    QByteArray bytes;
    QByteArray identity;        ///< equal for equal classes
    QSet<QString> classes;      ///< "org.junit.Test"
    ClassVersion courseVersion; ///< of its classes of the course's library, comp1110
};

/// The JDK and the jars to compile and run with. The jars are copies, in a folder that the sandbox
/// may read.
struct JavaLibraries {
    JavaLibraries() = default;

    /// Where two hold a class, the first counts. Throws MachineError.
    explicit JavaLibraries(const std::vector<Jar>& jars, QString jdkHome = {});

    /// Throws as findJdk does.
    const Jdk& jdk(const JobControl& control = {}) const { return findJdk(jdkFolder, control); }

    QString jdkFolder; ///< empty for the usual JDK

    std::shared_ptr<const QTemporaryDir> folder;
    QStringList names;   ///< in that folder
    QByteArray identity; ///< equal for equal jars

    /// Where the JDK cannot load the course's library in these jars, our kit is used in its place.
    ClassVersion courseVersion;
};

} // namespace playbench
