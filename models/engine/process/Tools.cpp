#include "models/engine/process/Tools.h"

#include <QCoreApplication>
#include <QDateTime>
#include <QFileInfo>
#include <QStandardPaths>

namespace playbench {
namespace {

QString findTool(const QStringList& names, const QString& purpose, const QString& install) {
    for (const QString& name : names) {
        if (const QString path = QStandardPaths::findExecutable(name); !path.isEmpty()) {
            return path;
        }
    }
    throw StartError(QString("%1 needs %2, which is not on PATH. Install %3.")
                         .arg(purpose, names.front(), install));
}

/// Qt stores the path at the first call, with no lock. So that call is made before any thread
/// starts.
void findOwnProgram() {
    ownProgram();
}

} // namespace

Q_COREAPP_STARTUP_FUNCTION(findOwnProgram)

QString ownProgram() {
    static const QString path = QCoreApplication::applicationFilePath();
    return path;
}

QString findPython() {
    return findTool({"python3"}, "A Python player", "Python 3 (on Debian: apt install python3)");
}

QString findCppCompiler() {
    return findTool({"g++", "clang++", "c++"}, "A C++ player",
                    "a C++ compiler (on Debian: apt install g++)");
}

QString findJavaCompiler() {
    return findTool({"javac"}, "Java code",
                    "a JDK, version 8 or later (on Debian: apt install default-jdk-headless)");
}

QByteArray toolStamp(const QString& path) {
    const QFileInfo tool(path);
    return (tool.canonicalFilePath() + tool.lastModified().toUTC().toString(Qt::ISODate)).toUtf8();
}

} // namespace playbench
