#pragma once

#include <QString>

namespace playbench {

/// The program that is running. Unlike QCoreApplication's own function, safe on any thread.
QString ownProgram();

/// What a download carries beside the program, such as its fonts. Empty when it is not there, as
/// in a build from source, which uses the system's.
QString besideProgram(const QString& name);

/// The user's folders for Playbench. XDG_DATA_HOME and XDG_CACHE_HOME move them, on every system.
QString userDataFolder();
QString userCacheFolder();

} // namespace playbench
