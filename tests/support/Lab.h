#pragma once

#include "tests/support/Classwork.h"
#include "tests/support/Program.h"

#include <QDirIterator>

namespace playbench::test {

/// A temporary folder with an exercise in lab/, and the work that is handed in for it in class/.
class Lab {
public:
    Lab() = default;

    /// Starts from a copy of this folder of tests/java/junit.
    explicit Lab(const QString& name) {
        const QDir source(PLAYBENCH_SOURCE "/tests/java/junit/" + name);
        for (QDirIterator files(source.path(), QDir::Files, QDirIterator::Subdirectories);
             files.hasNext();) {
            const QString file = files.next();
            writeFile(path("lab/" + source.relativeFilePath(file)), readFile(file));
        }
    }

    QString path(const QString& name) const { return m_folder.filePath(name); }

    /// One of the exercise's files, perhaps with a change.
    QByteArray text(const QString& file, const QByteArray& before = {},
                    const QByteArray& after = {}) const {
        QByteArray content = readFile(path("lab/" + file));
        return before.isEmpty() ? content : content.replace(before, after);
    }

    void edit(const QString& file, const QByteArray& before, const QByteArray& after) const {
        writeFile(path("lab/" + file), text(file, before, after));
    }

    /// The team hands in that file of the model solution, perhaps with a change.
    void handIn(const QString& team, const QString& file, const QByteArray& before = {},
                const QByteArray& after = {}) const {
        writeFile(path("class/" + team + '/' + file.section('/', -1)), text(file, before, after));
    }

    Ran grade(const QStringList& more = {}, const QMap<QString, QString>& environment = {}) const {
        return finish(*startPlaybench(
            QStringList{"grade", path("class"), "--exercise", path("lab"), "--json"} + more,
            environment));
    }

private:
    QTemporaryDir m_folder;
};

/// By team: its total, or "open", and then its problems.
inline QMap<QString, QString> resultsOf(const Ran& ran) {
    QMap<QString, QString> all{{"errors", ran.err}};
    for (const QJsonValue team : ran.json()["submissions"].toArray()) {
        all[team["team"].toString()] =
            (team["total"].isNull() ? "open" : QString::number(team["total"].toDouble())) + ": " +
            team["problems"].toVariant().toStringList().join(' ');
    }
    return all;
}

} // namespace playbench::test
