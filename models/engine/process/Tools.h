#pragma once

#include "models/platform/Launch.h"

#include <QByteArray>

namespace playbench {

/// Returns the path of Python. Throws StartError, saying what to install, if it is missing.
QString findPython();

/// Returns the path of a C++ compiler. Throws StartError, saying what to install, if it is missing.
QString findCppCompiler();

/// Returns a tool's real path and modification time, for the cache key of whatever it builds.
QByteArray toolStamp(const QString& path);

} // namespace playbench
