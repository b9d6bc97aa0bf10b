#include "models/engine/process/Tools.h"

#include "models/platform/Platform.h"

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

} // namespace

QString findPython() {
    return findTool(platform::conventions().pythonNames, "A Python player",
                    "Python 3 (" + platform::conventions().wherePython + ")");
}

QString findCppCompiler() {
    return findTool({"g++", "clang++", "c++"}, "A C++ player",
                    "a C++ compiler (" + platform::conventions().whereCppCompiler + ")");
}

QByteArray toolStamp(const QString& path) {
    const QFileInfo tool(path);
    return (tool.canonicalFilePath() + tool.lastModified().toUTC().toString(Qt::ISODate)).toUtf8();
}

} // namespace playbench
