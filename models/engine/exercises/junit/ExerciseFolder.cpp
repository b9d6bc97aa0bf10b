#include "models/engine/exercises/junit/ExerciseFolder.h"

#include "models/engine/files/FileWalk.h"
#include "models/engine/text/RulesText.h"

#include <QObject>
#include <QRegularExpression>

namespace playbench {
namespace {

constexpr qint64 mostDataBytes = 32 << 20;

/// Returns whether the jar has one of these classes, as a build of the instructor's project does.
bool holdsAnyOf(const Jar& jar, const QStringList& types) {
    return std::ranges::any_of(
        jar.classes, [&](const QString& name) { return types.contains(name.section('.', -1)); });
}

/// Returns the resource folder that holds the file, such as "src/test/resources/", or "" if none.
QString resourceFolderOf(const QString& path) {
    static const QRegularExpression folder("^(?:.*?/)??src/(?:test|main)/resources/");
    return folder.match(path).captured();
}

} // namespace

bool isResource(const QString& path) {
    return !resourceFolderOf(path).isEmpty();
}

QStringList filesNamedIn(const std::vector<JavaSource>& sources, QStringList paths) {
    paths.removeIf([&](const QString& path) {
        return std::ranges::none_of(sources, [&](const JavaSource& source) {
            return source.text.contains('"' + path + '"') ||
                   source.text.contains("\"./" + path + '"');
        });
    });
    return paths;
}

ExerciseFolder::ExerciseFolder(const QString& folderPath) : path(folderPath), file(folderPath) {
    try {
        walkPath(path, [this](const WalkedFile& entry) { addFile(entry.path); });
        addDataFolders();
        addNamedFolders();
    } catch (const std::runtime_error& error) {
        throw inputError("In the exercise '" + path + "': " + messageOf(error));
    }
}

void ExerciseFolder::addFile(const QString& name) {
    const QString onDisk = QDir(path).filePath(name);
    const auto lists = [&](const QString& entry) { return (name + '/').startsWith(entry + '/'); };
    if (isResource(name) || std::ranges::any_of(file.data, lists)) {
        addData(name);
    } else if (name.endsWith(".jar", Qt::CaseInsensitive)) {
        // JUnit's own jar is never skipped, even if students write a class named Test.
        if (Jar jar(onDisk);
            holdsAnyOf(jar, file.types) && !jar.classes.contains("org.junit.Test")) {
            warnings << QObject::tr(
                            "%1 holds a class that students write, so it is not used as a library.")
                            .arg(name);
        } else {
            jars.push_back(std::move(jar));
        }
    } else if (!name.endsWith(".java")) {
        data.unlisted << name;
    } else if (!name.endsWith("-info.java")) {
        const JavaSource source(name, readWholeFile(onDisk));
        if (std::ranges::none_of(sources, [&](const JavaSource& other) {
                return other.fileType() == source.fileType() && other.isCopyOf(source);
            })) {
            sources.push_back(source);
        }
    }
}

void ExerciseFolder::addData(const QString& name) {
    const QFileInfo onDisk(QDir(path).filePath(name));
    if (file.types.contains(onDisk.completeBaseName()) &&
        (onDisk.suffix() == "java" || onDisk.suffix() == "class")) {
        throw runtimeError(
            QObject::tr("%1 is among the data files, so students' code could read the "
                        "model solution. List less under \"data\", or move that file.")
                .arg(name));
    }
    qint64 size = onDisk.size();
    for (const QByteArray& content : std::as_const(data.files)) {
        size += content.size();
    }
    if (size > mostDataBytes) {
        throw runtimeError(
            QObject::tr("With %1, the data files take over 32 MiB, which is the limit.").arg(name));
    }
    data.files[name] = readWholeFile(onDisk.filePath());
    if (const QString folder = resourceFolderOf(name);
        !folder.isEmpty() && !data.resourceFolders.contains(folder)) {
        data.resourceFolders.prepend(folder); // so that "test" comes before "main"
    }
}

/// Adds the folders that "data" lists, even empty ones, since tests may write in them.
void ExerciseFolder::addDataFolders() {
    for (const QString& entry : std::as_const(file.data)) {
        if (const QFileInfo onDisk(QDir(path).filePath(entry));
            onDisk.isDir() && !onDisk.isSymLink()) {
            data.files[entry + '/'] = {};
        } else if (!data.files.contains(entry)) {
            throw runtimeError(
                QObject::tr("\"data\" lists %1, which is not in the folder.").arg(entry) +
                didYouMean(entry, data.unlisted));
        }
    }
}

/// Adds an empty copy of each project folder that the code names, such as "target", since a test
/// may write there.
void ExerciseFolder::addNamedFolders() {
    static const QRegularExpression quotedPath(R"("(?:\./)?(\w[\w.-]*(?:/\w[\w.-]*)*)["/])");
    for (const JavaSource& source : sources) {
        for (const QRegularExpressionMatch& match : quotedPath.globalMatch(source.text)) {
            for (QString folder = match.captured(1); !folder.isEmpty();
                 folder = folder.section('/', 0, -2)) {
                if (QFileInfo(QDir(path).filePath(folder)).isDir()) {
                    data.files[folder + '/'] = {};
                }
            }
        }
    }
}

} // namespace playbench
