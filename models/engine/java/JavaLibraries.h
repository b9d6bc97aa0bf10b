#pragma once

#include "models/engine/java/Jdk.h"

#include <QSet>
#include <QStringList>
#include <QTemporaryDir>

#include <memory>
#include <vector>

namespace playbench {

struct Jar {
    /// Throws InputError when the file is missing, or is no jar.
    explicit Jar(const QString& path);

    QByteArray bytes;
    QSet<QString> classes; ///< "org.junit.Test"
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
};

} // namespace playbench
