#include "models/engine/grading/export/TeamFiles.h"

#include "models/engine/files/FileName.h"
#include "models/engine/files/OutputFile.h"
#include "models/engine/grading/export/ReportLayout.h"
#include "models/engine/text/Wording.h"

#include <QDirIterator>
#include <QObject>
#include <QRegularExpression>

namespace playbench {
namespace {

QStringList safeNames(const QStringList& wanted) {
    static const QRegularExpression unsafe(R"([^\p{L}\p{N}_-]|^-)");
    QStringList names;
    QSet<QString> taken;
    for (const QString& text : wanted) {
        const QString base = legalFileName(text.left(60).replace(unsafe, "_"));
        QString name = base;
        for (int copy = 2; name.isEmpty() || taken.contains(name.toCaseFolded()); ++copy) {
            name = base + '-' + QString::number(copy);
        }
        taken << name.toCaseFolded();
        names << name;
    }
    return names;
}

/// Returns each source's path in a team's folder, without what a course site added to its name.
QStringList sourcePaths(const QString& folder, const QStringList& sources) {
    QStringList types;
    for (const QString& path : sources) {
        types << UploadName(path.section('/', -1)).withoutCopyNumber().section('.', 0, 0);
    }
    QStringList paths;
    for (const QString& name : safeNames(types)) {
        paths << QDir(folder).filePath(name + ".java");
    }
    return paths;
}

void writeInFolder(const QString& path, const QByteArray& content) {
    QFileInfo(path).dir().mkpath("."); // a failure shows when the file is opened
    OutputFile file(path);
    file.write(content);
    file.commit();
}

} // namespace

QStringList fileNamesOf(const std::vector<Submission>& teams) {
    QStringList names;
    std::ranges::transform(teams, std::back_inserter(names), &Submission::team);
    return safeNames(names);
}

QList<FileRole> reportFiles(const QString& folder, const std::vector<Submission>& teams) {
    QList<FileRole> files;
    for (const QString& name : folder.isEmpty() ? QStringList() : fileNamesOf(teams)) {
        files.append({QDir(folder).filePath(name + ".html"), QObject::tr("a report")});
    }
    return files;
}

QList<FileRole> sourceFiles(const QString& folder, const std::vector<Submission>& teams) {
    QList<FileRole> files;
    const QStringList names = folder.isEmpty() ? QStringList() : fileNamesOf(teams);
    for (qsizetype row = 0; row < names.size(); ++row) {
        // Which files count is not known before grading, so this is all that could.
        for (const QString& path :
             sourcePaths(QDir(folder).filePath(names[row]), teams[row].packed.keys())) {
            files.append({path, QObject::tr("the sources"), {}, true});
        }
    }
    return files;
}

void writeReports(const QString& folder, const std::vector<Submission>& teams,
                  const std::vector<Marks>& marks, const MarkingScheme& marking,
                  Audience audience) {
    for (QList<FileRole> files = reportFiles(folder, teams); const Marks& team : marks) {
        writeInFolder(files.takeFirst().path, reportPage(reportOf(team, marking, audience)));
    }
}

QStringList writeSources(const QString& folder, const std::vector<Submission>& teams,
                         const std::vector<Marks>& marks) {
    const QStringList names = fileNamesOf(teams);
    QSet<QString> written;
    for (qsizetype row = 0; row < std::ssize(marks); ++row) {
        const QStringList& counted = marks[row].countedFiles;
        const QStringList paths = sourcePaths(QDir(folder).filePath(names[row]), counted);
        for (qsizetype file = 0; file < counted.size(); ++file) {
            writeInFolder(paths[file], qUncompress(teams[row].packed[counted[file]]));
            written << QDir(folder).relativeFilePath(QFileInfo(paths[file]).absoluteFilePath());
        }
    }
    QStringList others;
    for (QDirIterator files(folder, {"*.java"}, QDir::Files, QDirIterator::Subdirectories);
         files.hasNext();) {
        if (const QString path =
                QDir(folder).relativeFilePath(files.nextFileInfo().absoluteFilePath());
            !written.contains(path)) {
            others << path;
        }
    }
    return others.isEmpty()
               ? QStringList()
               : QStringList{QObject::tr("The folder of sources also holds older files, "
                                         "which a copy detector would read: %1.")
                                 .arg(shortList(others))};
}

} // namespace playbench
