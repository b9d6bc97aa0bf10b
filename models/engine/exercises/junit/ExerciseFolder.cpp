#include "models/engine/exercises/junit/ExerciseFolder.h"

#include "models/engine/files/FileWalk.h"
#include "models/engine/files/Places.h"
#include "rules/text/Text.h"

#include <QDir>
#include <QObject>
#include <QRegularExpression>

namespace playbench {
namespace {

/// As a build of the instructor's own project does.
bool holdsAnyOf(const Jar& jar, const QStringList& types) {
    return std::ranges::any_of(
        jar.classes, [&](const QString& name) { return types.contains(name.section('.', -1)); });
}

/// With its name misspelt, the model solution would pass for a provided class, and all get 0.
void refuseMisspeltTypes(const QStringList& types, const std::vector<JavaSource>& instructors) {
    for (const QString& type : types) {
        std::vector<std::string> names;
        bool isMentioned = false;
        for (const JavaSource& source : instructors) {
            names.push_back(QFileInfo(source.path).completeBaseName().toStdString());
            isMentioned = isMentioned || source.text.contains(QRegularExpression(
                                             "\\b" + QRegularExpression::escape(type) + "\\b"));
        }
        if (const std::string guess = didYouMean(type.toStdString(), names);
            !isMentioned && !guess.empty()) {
            throw std::runtime_error("\"files\" names " + type.toStdString() +
                                     ".java, but no test uses that class." + guess);
        }
    }
}

} // namespace

ExerciseFolder::ExerciseFolder(const QString& folderPath) : path(folderPath), file(folderPath) {
    try {
        walkPath(path, [this](const WalkedFile& entry) {
            const QString onDisk = QDir(path).filePath(entry.path);
            if (entry.path.endsWith(".jar", Qt::CaseInsensitive)) {
                // JUnit has a Test, and so may an exercise.
                if (Jar jar(onDisk);
                    holdsAnyOf(jar, file.types) && !jar.classes.contains("org.junit.Test")) {
                    warnings << QObject::tr("%1 holds a class that students write, so it is not "
                                            "used as a library.")
                                    .arg(entry.path);
                } else {
                    jars.push_back(std::move(jar));
                }
            } else if (entry.path.endsWith(".java") && !entry.path.endsWith("-info.java")) {
                addSource(entry.path, readWholeFile(onDisk));
            }
        });
        refuseMisspeltTypes(file.types, instructors);
    } catch (const std::runtime_error& error) {
        throw InputError("In the exercise '" + path.toStdString() + "': " + error.what());
    }
}

void ExerciseFolder::addSource(const QString& name, const QByteArray& bytes) {
    const JavaSource source(name, bytes);
    const QString type = QFileInfo(name).completeBaseName();
    std::vector<JavaSource>& sources = file.types.contains(type) ? model : instructors;
    for (const JavaSource& other : sources) {
        if (QFileInfo(other.path).completeBaseName() != type) {
            continue;
        }
        if (other.isCopyOf(source)) {
            return;
        }
        if (&sources == &model) {
            throw std::runtime_error(
                QObject::tr("%1 and %2 differ, and either could be the model solution. Keep one.")
                    .arg(other.path, name)
                    .toStdString());
        }
    }
    sources.push_back(source);
}

std::vector<Jar> missingJUnit(int version, const std::vector<Jar>& own) {
    const QStringList classes =
        version == 4 ? QStringList{"org.junit.runner.JUnitCore", "org.hamcrest.SelfDescribing"}
                     : QStringList{"org.junit.jupiter.api.Test",
                                   "org.junit.jupiter.engine.JupiterTestEngine",
                                   "org.junit.platform.launcher.Launcher"};
    if (std::ranges::all_of(classes, [&](const QString& name) {
            return std::ranges::any_of(own,
                                       [&](const Jar& jar) { return jar.classes.contains(name); });
        })) {
        return {};
    }
    const QStringList names = version == 4 ? QStringList{"junit4", "hamcrest"}
                                           : QStringList{"junit-jupiter-api",
                                                         "junit-jupiter-engine",
                                                         "junit-jupiter-params",
                                                         "junit-platform-commons",
                                                         "junit-platform-engine",
                                                         "junit-platform-launcher",
                                                         "opentest4j",
                                                         "apiguardian-api",
                                                         "univocity-parsers"};
    const QString carried = besideProgram("junit");
    const QDir system(
        qEnvironmentVariable("PLAYBENCH_JUNIT", carried.isEmpty() ? "/usr/share/java" : carried));
    std::vector<Jar> jars;
    for (const QString& name : names) {
        if (!system.exists(name + ".jar")) {
            throw InputError(
                QObject::tr("The tests need JUnit %1, and there is no %2.jar in %3. Install JUnit "
                            "(on Debian: apt install junit%1), or give its jars with --lib.")
                    .arg(QString::number(version), name, system.path())
                    .toStdString());
        }
        jars.emplace_back(system.filePath(name + ".jar"));
    }
    return jars;
}

} // namespace playbench
