#include "models/platform/Launch.h"

#include <QDir>
#include <QProcessEnvironment>
#include <QStandardPaths>

namespace playbench {

QString programPath(const Launch& launch) {
    const QString path = QDir::fromNativeSeparators(launch.program).contains('/')
                             ? launch.program
                             : QStandardPaths::findExecutable(launch.program);
    if (path.isEmpty()) {
        throw StartError(startFailure(launch, "there is no such program on PATH"));
    }
    return path;
}

QStringList environmentOf(const Launch& launch) {
    QProcessEnvironment variables =
        launch.untrusted ? QProcessEnvironment() : QProcessEnvironment::systemEnvironment();
    for (const auto& [name, value] : launch.environment.asKeyValueRange()) {
        variables.insert(name, value);
    }
    return variables.toStringList();
}

QString startFailure(const Launch& launch, const QString& cause) {
    return QString("Cannot start '%1': %2%3")
        .arg(launch.program, cause, cause.endsWith('.') ? "" : ".");
}

} // namespace playbench
