#include "tests/support/Program.h"

#include "tests/support/System.h"

#include <QDir>

namespace playbench::test {
namespace {

const QString qtMessage = "Qt says: ";

} // namespace

std::unique_ptr<QProcess> startPlaybench(const QStringList& arguments,
                                         const QMap<QString, QString>& environment) {
    QProcessEnvironment variables = QProcessEnvironment::systemEnvironment();
    for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM", "PYTHONUNBUFFERED"}) {
        variables.remove(name);
    }
    variables.insert("QT_MESSAGE_PATTERN", qtMessage + "%{message}");
    for (const auto& [name, value] : environment.asKeyValueRange()) {
        variables.insert(name, value);
    }
    auto process = std::make_unique<QProcess>();
    process->setProcessEnvironment(variables);
    process->start(PLAYBENCH_PROGRAM, arguments);
    process->waitForStarted();
    return process;
}

Ran finish(QProcess& process) {
    constexpr int hungAfterMs = isOnWindows ? 1'600'000 : 400'000; // Java is slow under Wine
    process.closeWriteChannel();
    const bool ended =
        process.state() == QProcess::NotRunning || process.waitForFinished(hungAfterMs);
    const QString errors = QString::fromUtf8(process.readAllStandardError());
    if (errors.contains(qtMessage)) {
        QTest::qFail(qUtf8Printable(errors), __FILE__, __LINE__);
    }
    return {ended && process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1,
            QString::fromUtf8(process.readAllStandardOutput()), errors};
}

Ran runPlaybench(const QStringList& arguments, const QByteArray& input) {
    const auto process = startPlaybench(arguments);
    process->write(input);
    return finish(*process);
}

QString writeFile(const QString& path, const QByteArray& content) {
    QFile file(path);
    if (!QFileInfo(path).dir().mkpath(".") || !file.open(QIODevice::WriteOnly) ||
        file.write(content) != content.size()) {
        throw std::runtime_error("Cannot write " + path.toStdString());
    }
    return path;
}

QByteArray readFile(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        throw std::runtime_error("Cannot read " + path.toStdString());
    }
    return file.readAll();
}

} // namespace playbench::test
