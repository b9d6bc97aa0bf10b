#pragma once

#include "models/engine/jobs/Runner.h"

#include <QString>

namespace playbench {

/// The oldest Java version that accepts a file with no class around its methods.
inline constexpr int firstClasslessJava = 21;

/// An installed JDK. `home` is the folder that the JDK itself reports, since the javac on PATH may
/// be only a wrapper script.
struct Jdk {
    QString home;
    QString version; ///< "17.0.15"

    /// Returns the major version: 17 for "17.0.15", and 8 for "1.8.0".
    int feature() const;

    /// Returns the path of one of the JDK's programs, such as "javac".
    QString tool(const QString& name) const;
};

/// Makes this folder the default JDK. Call it before any Java runs. Throws InputError if the folder
/// holds no JDK.
void chooseJdk(const QString& folder);

/// Returns the folder that was passed to chooseJdk, or an empty string.
const QString& chosenJdk();

/// Returns the default JDK: the one passed to chooseJdk, or else the first that works in JAVA_HOME,
/// on PATH or in the usual install folders. Throws StartError, saying what to install, if there is
/// none.
const Jdk& findJdk(const JobControl& control = {});

/// Returns the JDK in `folder`, or the default JDK if `folder` is empty. Throws StartError.
const Jdk& findJdk(const QString& folder, const JobControl& control = {});

/// Returns the default JDK, its sibling folders' JDKs and those in the usual install folders,
/// newest first. Only the default one is run. Throws StartError if there is none.
std::vector<Jdk> installedJdks(const JobControl& control);

/// Returns the folder of the oldest installed JDK of at least this major version, or an empty
/// string.
QString jdkWithFeature(int feature, const JobControl& control);

/// Returns the JDK folders that match these patterns, such as "/opt/java/*", newest first.
QStringList jdksIn(const QStringList& patterns);

/// Returns a message that tells the user how to get a newer JDK.
QString newerJdkAdvice();

/// Returns the message that this JDK is too old for a file with no class around its methods.
QString tooOldForClasslessText(const QString& file, const Jdk& jdk);

} // namespace playbench
