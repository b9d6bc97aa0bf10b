#pragma once

#include "models/engine/jobs/Runner.h"

#include <QString>

namespace playbench {

/// The first that takes a file with no class around its methods.
inline constexpr int firstClasslessJava = 21;

/// A JDK, by its own account: the javac that leads to it may be only a wrapper script.
struct Jdk {
    QString home;
    QString version; ///< "17.0.15"

    /// 17; and 8 for "1.8.0".
    int feature() const;

    QString tool(const QString& name) const;
};

/// Call this before any Java runs. Throws InputError when the folder holds no JDK.
void chooseJdk(const QString& folder);

/// Empty unless one was chosen.
const QString& chosenJdk();

/// The one that was chosen. Else the first that answers, of JAVA_HOME's, those on PATH, and those
/// that installers have put in their usual places.
/// Throws StartError, saying what to install, when there is none.
const Jdk& findJdk(const JobControl& control = {});

/// The JDK in this folder; or the usual one, for an empty path. Throws StartError.
const Jdk& findJdk(const QString& folder, const JobControl& control = {});

/// The usual JDK, those beside it and those in installers' places, with the newest first. Each is
/// known by its files alone. Throws as findJdk does.
std::vector<Jdk> installedJdks(const JobControl& control);

/// The folder of the oldest installed JDK that is at least this new. Empty when there is none.
QString jdkWithFeature(int feature, const JobControl& control);

/// The JDKs whose folders match these patterns, as in "/opt/java/*", with the newest first.
QStringList jdksIn(const QStringList& patterns);

/// How to get a newer one, as a sentence.
QString newerJdkAdvice();

/// Says that this JDK is too old for a file with no class around it.
QString classlessText(const QString& file, const Jdk& jdk);

} // namespace playbench
