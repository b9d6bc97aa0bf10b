#include "models/engine/exercises/ExerciseList.h"

#include "models/engine/exercises/functional/FunctionalAssignment.h"
#include "models/engine/exercises/junit/ExerciseFile.h"
#include "models/engine/exercises/junit/JUnitExercise.h"
#include "models/engine/exercises/junit/WorkFiles.h"
#include "models/engine/exercises/nim/TowerNimExercise.h"
#include "models/engine/files/NewFiles.h"
#include "models/engine/grading/marks/MarkingScheme.h"
#include "models/engine/java/JavaHarness.h"
#include "models/engine/process/ScratchFolder.h"
#include "models/engine/text/RulesText.h"

#include <QDirIterator>
#include <QObject>

namespace playbench {
namespace {

std::vector<BuiltInExercise> listBuiltIns() {
    const Exercise& nim = *towerNimExercise();
    std::vector<BuiltInExercise> all{{nim.name, nim.title, nim.types()}};
    for (const char* name : {"forneymon", "baskets", "balloons"}) {
        const ExerciseFile file(builtInFolder(name));
        all.push_back({name, file.title, file.types});
    }
    all.push_back({assignmentName, assignmentTitle, {"Baskets", "Balloons"}});
    return all;
}

QString folderOfExercise(const QString& chosen) {
    QStringList names;
    for (const BuiltInExercise& builtIn : builtInExercises()) {
        if (builtIn.name == chosen) {
            return builtInFolder(chosen);
        }
        names.push_back(builtIn.name);
    }
    const QFileInfo path(chosen);
    if (isExercisePath(chosen)) {
        return QDir::cleanPath(path.isDir() ? path.absoluteFilePath() : path.absolutePath());
    }
    throw inputError(
        path.isDir() ? "The folder '" + chosen +
                           "' has no exercise.json. 'playbench new-exercise DIR' writes an example."
                     : "There is no exercise '" + chosen + "'." + didYouMean(chosen, names) +
                           " Choose " + names.join(", ") + ", or a folder with an exercise.json.");
}

QStringList sourcePaths(const Download& download) {
    QStringList paths;
    for (const Submission& person : download.people) {
        paths << person.packed.keys();
    }
    return paths;
}

bool holdsAnyType(const QStringList& paths, const QStringList& types) {
    return std::ranges::any_of(types, [&](const QString& type) {
        return std::ranges::any_of(paths.filter(type), [&](const QString& path) {
            return JavaSource(path, {}).isNamedFor(type);
        });
    });
}

/// Returns the folder of an installed JDK of at least version `feature`. Returns an empty string if
/// the default JDK is new enough, or the user has chosen one.
QString newerJdk(const ExerciseChoice& choice, int feature, const JobControl& control) {
    return choice.jdk.isEmpty() && chosenJdk().isEmpty() && findJdk(control).feature() < feature
               ? jdkWithFeature(feature, control)
               : QString();
}

/// Returns whether anyone handed in a required file whose methods have no class around them.
bool holdsClasslessWork(const OpenedDownload& read, Confinement confinement,
                        const JobControl& control) {
    JavaCompiler compiler(read.exercise->libraries);
    for (const Submission& person : read.download.people) {
        for (const JavaSource& source : person.sources()) {
            for (const QString& type : read.exercise->types()) {
                std::vector<JavaSource> file{source};
                if (source.isNamedFor(type) && !source.text.contains("class " + type)) {
                    compiler.outline(file, confinement, control);
                }
                if (isClassless(file.front(), type)) {
                    return true;
                }
            }
        }
    }
    return false;
}

} // namespace

const std::vector<BuiltInExercise>& builtInExercises() {
    static const std::vector<BuiltInExercise> all = listBuiltIns();
    return all;
}

QString builtInFolder(const QString& name) {
    return ":/exercises/" + name;
}

QList<FileRole> inputsOf(const ExerciseChoice& choice) {
    QList<FileRole> inputs;
    for (const QString& jar : choice.libraries) {
        inputs.append({jar, QObject::tr("a library")});
    }
    if (!QDir::isAbsolutePath(choice.exercise)) {
        return inputs;
    }
    // Do not protect the whole folder, since instructors keep their marks there too.
    for (QDirIterator files(choice.exercise, {"*.java", "*.jar", exerciseFileName}, QDir::Files,
                            QDirIterator::Subdirectories);
         files.hasNext();) {
        inputs.append({files.next(), QObject::tr("a file of the exercise")});
    }
    try {
        for (const QString& data : ExerciseFile(choice.exercise).data) {
            inputs.append(
                {QDir(choice.exercise).filePath(data), QObject::tr("the exercise's data")});
        }
    } catch (const InputError&) {
        return inputs; // loading it will say what is wrong
    }
    return inputs;
}

bool isExercisePath(const QString& path) {
    const QFileInfo file(path);
    return file.isDir() ? QDir(path).exists(exerciseFileName)
                        : file.isFile() && file.fileName() == exerciseFileName;
}

QString recogniseExercise(const QStringList& paths, const QString& usual) {
    std::vector<BuiltInExercise> candidates = builtInExercises();
    try {
        if (QDir::isAbsolutePath(usual)) {
            candidates.push_back({usual, {}, ExerciseFile(usual).types});
        }
    } catch (const InputError&) {
        return usual; // loading it will say what is wrong
    }
    // The whole assignment takes the place of its two parts, but only when both are there.
    if (holdsAnyType(paths, {"Baskets"}) && holdsAnyType(paths, {"Balloons"})) {
        std::erase_if(candidates, [](const BuiltInExercise& part) {
            return part.name == "baskets" || part.name == "balloons";
        });
    } else {
        std::erase_if(candidates,
                      [](const BuiltInExercise& whole) { return whole.name == assignmentName; });
    }
    std::ranges::stable_partition(
        candidates, [&](const BuiltInExercise& exercise) { return exercise.name == usual; });
    for (const BuiltInExercise& exercise : candidates) {
        if (holdsAnyType(paths, exercise.types)) {
            return exercise.name;
        }
    }
    return {};
}

std::shared_ptr<const Exercise> loadExercise(const ExerciseChoice& choice, Confinement confinement,
                                             const JobControl& control) {
    const std::vector<Jar> jars(choice.libraries.begin(), choice.libraries.end());
    QString jdk = choice.jdk;
    if (choice.exercise == "balloons" || choice.exercise == assignmentName) {
        jdk = jdk.isEmpty() ? newerJdk(choice, firstCourseKitJava, control) : jdk;
        if (const Jdk& found = findJdk(jdk, control); found.feature() < firstCourseKitJava) {
            throw StartError(tooOldForCourseKitText(found));
        }
    }
    const auto load = [&](const QString& name) {
        return junitExercise(folderOfExercise(name), jars, jdk, confinement, control);
    };
    if (choice.exercise != towerNimName) {
        return std::make_shared<const Exercise>(
            choice.exercise == assignmentName
                ? functionalAssignment(load("baskets"), load("balloons"))
                : load(choice.exercise));
    }
    Exercise nim = *towerNimExercise();
    nim.libraries = JavaLibraries(jars, choice.jdk);
    nim.stamp = nim.libraries.identity;
    return std::make_shared<const Exercise>(std::move(nim));
}

OpenedDownload openDownload(const QString& path, ExerciseChoice choice, Confinement confinement,
                            const JobControl& control) {
    OpenedDownload read;
    const bool mustRecognise = choice.exercise.isEmpty();
    if (mustRecognise) {
        read.download = readDownload(path, *towerNimExercise(), control);
        choice.exercise = recogniseExercise(sourcePaths(read.download), choice.usual);
    }
    if (choice.exercise.isEmpty()) {
        choice.exercise = choice.usual.isEmpty() ? towerNimName : choice.usual;
    }
    read.exercise = loadExercise(choice, confinement, control);
    if (!mustRecognise || choice.exercise != towerNimName) {
        read.download = readDownload(path, *read.exercise, control);
    }
    if (const QString newer = choice.exercise == towerNimName
                                  ? QString()
                                  : newerJdk(choice, firstClasslessJava, control);
        !newer.isEmpty() && holdsClasslessWork(read, confinement, control)) {
        choice.jdk = newer;
        read.exercise = loadExercise(choice, confinement, control);
    }
    if (!holdsAnyType(sourcePaths(read.download), read.exercise->types())) {
        read.warnings << QObject::tr("Nobody handed in %1, the files of %2. If this is another "
                                     "exercise, choose it with --exercise, or in the window.")
                             .arg(read.exercise->files().join(" or "), read.exercise->title);
    }
    read.warnings << read.exercise->warnings;
    return read;
}

QStringList writeExampleExercise(const QString& folder) {
    FileContents files;
    const FileContents example = readFolder(":/starters/exercise", "*");
    for (const auto& [name, content] : example.asKeyValueRange()) {
        files[QDir(folder).filePath(name)] = content;
    }
    writeNewFiles(folder, files);
    return files.keys();
}

} // namespace playbench
