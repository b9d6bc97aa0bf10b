#pragma once

#include <QString>

namespace playbench {

/// Returns the path of the running program. Unlike applicationFilePath, it is thread-safe.
QString ownProgram();

/// Returns the path of a file or folder that is bundled beside the program, such as its fonts.
/// Returns an empty string if it is missing, as in a build from source.
QString besideProgram(const QString& name);

/// Returns the user's data folder for Playbench. XDG_DATA_HOME overrides it on every system.
QString userDataFolder();

/// Returns the user's cache folder for Playbench. XDG_CACHE_HOME overrides it on every system.
QString userCacheFolder();

} // namespace playbench
