#pragma once

#include "models/engine/jobs/Runner.h"

#include <QString>

namespace playbench {

/// The JDK behind the javac on PATH, by its own account: that javac may be only a wrapper script.
struct Jdk {
    QString home;
    QString version; ///< "17.0.15"

    QString tool(const QString& name) const { return home + "/bin/" + name; }
};

/// Throws StartError, saying what to install, when there is none.
const Jdk& findJdk(const JobControl& control = {});

} // namespace playbench
