#pragma once

#include "tests/support/Testing.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>

namespace playbench::test {

struct Ran {
    int status = -1; ///< -1 when it crashed or hung
    QString out;
    QString err;

    QJsonObject json() const { return QJsonDocument::fromJson(out.toUtf8()).object(); }
};

/// Starts the real program, with no display.
std::unique_ptr<QProcess> startPlaybench(const QStringList& arguments,
                                         const QMap<QString, QString>& environment = {});

/// Fails the test if the program showed a warning of Qt's, which means nothing to a user.
Ran finish(QProcess& process);

Ran runPlaybench(const QStringList& arguments, const QByteArray& input = {});

/// Splits `line` into arguments at spaces outside double quotes.
inline Ran runLine(const QString& line) {
    return runPlaybench(QProcess::splitCommand(line));
}

/// Makes any missing folders, and returns the path.
QString writeFile(const QString& path, const QByteArray& content);
QByteArray readFile(const QString& path);

} // namespace playbench::test
