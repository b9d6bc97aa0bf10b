#pragma once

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

/// Jars to compile and run with. These are copies, in a folder that the sandbox may read.
struct JavaLibraries {
    JavaLibraries() = default;

    /// Where two hold a class, the first counts. Throws MachineError.
    explicit JavaLibraries(const std::vector<Jar>& jars);

    std::shared_ptr<const QTemporaryDir> folder;
    QStringList names;   ///< in that folder
    QByteArray identity; ///< equal for equal jars
};

} // namespace playbench
