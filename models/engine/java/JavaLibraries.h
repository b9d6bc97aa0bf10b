#pragma once

#include "models/engine/java/Jdk.h"

#include <QSet>
#include <QStringList>
#include <QTemporaryDir>

#include <memory>
#include <vector>

namespace playbench {

/// The Java version that a class file was compiled for.
struct ClassVersion {
    int feature = 0;        ///< the major version, such as 17
    bool isPreview = false; ///< uses preview features, so only that exact version loads it

    bool loadsOn(const Jdk& jdk) const {
        return isPreview ? jdk.feature() == feature : jdk.feature() >= feature;
    }

    auto operator<=>(const ClassVersion&) const = default;
};

/// A Java library that the user supplied, read into memory.
struct Jar {
    /// Reads a jar, or packs a folder of classes. Throws InputError if the path is neither.
    explicit Jar(const QString& path);

    QByteArray bytes;
    QByteArray identity;        ///< a hash of the contents, for cache keys
    QSet<QString> classes;      ///< the qualified class names, as "org.junit.Test"
    ClassVersion courseVersion; ///< the newest version among its classes in package comp1110
};

/// The JDK and the jars to compile and run with. The jars are copies, in a folder that the sandbox
/// may read.
struct JavaLibraries {
    JavaLibraries() = default;

    /// When two jars hold the same class, the first wins. Throws MachineError.
    explicit JavaLibraries(const std::vector<Jar>& jars, QString jdkHome = {});

    /// Returns the JDK to use. Throws StartError if there is none.
    const Jdk& jdk(const JobControl& control = {}) const { return findJdk(jdkFolder, control); }

    QString jdkFolder; ///< empty for the default JDK

    std::shared_ptr<const QTemporaryDir> folder; ///< holds the jars; null if there are none
    QStringList names;                           ///< the jars' file names in `folder`
    QByteArray identity;                         ///< a hash of the jars, for cache keys

    /// The Java version of the course's library in these jars. If the JDK cannot load that version,
    /// our course kit is used instead.
    ClassVersion courseVersion;
};

} // namespace playbench
