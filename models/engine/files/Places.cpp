#include "models/engine/files/Places.h"

#include <QCoreApplication>
#include <QDir>
#include <QStandardPaths>

namespace playbench {
namespace {

/// Qt caches the program's path on the first call, with no lock. So make that call before any
/// thread starts.
void findOwnProgram() {
    ownProgram();
}

QString userFolder(const char* variable, QStandardPaths::StandardLocation usual) {
    const QString chosen = qEnvironmentVariable(variable);
    return QDir::cleanPath(
        (QDir::isAbsolutePath(chosen) ? chosen : QStandardPaths::writableLocation(usual)) +
        "/playbench");
}

} // namespace

Q_COREAPP_STARTUP_FUNCTION(findOwnProgram)

QString ownProgram() {
    static const QString path = QCoreApplication::applicationFilePath();
    return path;
}

QString besideProgram(const QString& name) {
    const QString path = QFileInfo(ownProgram()).dir().filePath(name);
    return QFileInfo::exists(path) ? path : QString();
}

QString userDataFolder() {
    return userFolder("XDG_DATA_HOME", QStandardPaths::GenericDataLocation);
}

QString userCacheFolder() {
    return userFolder("XDG_CACHE_HOME", QStandardPaths::GenericCacheLocation);
}

} // namespace playbench
