#pragma once

#include "models/engine/files/Overwriting.h"
#include "models/engine/grading/intake/Download.h"

/// Lists the built-in exercises, and loads the exercise that a user chooses.
namespace playbench {

struct BuiltInExercise {
    QString name;
    QString title;
    QStringList types; ///< the classes that students write
};

/// Returns the built-in exercises, with Tower Nim first.
const std::vector<BuiltInExercise>& builtInExercises();

/// Returns the resource folder of the built-in exercise with this name.
QString builtInFolder(const QString& name);

/// The exercise and libraries that the user chose, as with --exercise and --lib.
struct ExerciseChoice {
    /// A built-in exercise's name, or a folder. If empty, it is detected from the submitted files.
    QString exercise = {};
    QStringList libraries = {};
    /// The exercise to try first, and to fall back on, when detecting it from the files.
    QString usual = {};
    QString jdk = {}; ///< a JDK's folder, or empty for the default JDK
};

/// Returns the chosen exercise's files and jars, which no output may overwrite.
QList<FileRole> inputsOf(const ExerciseChoice& choice);

/// Returns whether the path is an exercise's folder, or its exercise.json.
bool isExercisePath(const QString& path);

/// Returns the exercise that these files belong to, judging by their names: `usual` if it matches,
/// or else the first built-in one that does. Returns an empty string if none matches.
QString recogniseExercise(const QStringList& paths, const QString& usual = {});

/// Loads the chosen exercise with its libraries. Throws InputError, StartError and Stopped.
std::shared_ptr<const Exercise> loadExercise(const ExerciseChoice& choice, Confinement confinement,
                                             const JobControl& control);

/// Loads the exercise, detecting it if none is chosen, and reads the submissions at `path`. Throws
/// InputError, StartError and Stopped.
OpenedDownload openDownload(const QString& path, ExerciseChoice choice, Confinement confinement,
                            const JobControl& control);

/// Writes a small example exercise into the folder, and returns the paths written. Throws
/// InputError if one of them already exists.
QStringList writeExampleExercise(const QString& folder);

} // namespace playbench
