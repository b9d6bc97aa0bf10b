#pragma once

#include "models/platform/Launch.h"

#include <QByteArray>

namespace playbench {

/// The user's own tools. Each throws StartError, saying what to install, when it is missing.
QString findPython();
QString findCppCompiler();

/// Changes when the tool is replaced, and so belongs in the key of whatever the tool makes.
QByteArray toolStamp(const QString& path);

} // namespace playbench
