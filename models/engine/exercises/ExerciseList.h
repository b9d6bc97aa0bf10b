#pragma once

#include "models/engine/files/Overwriting.h"
#include "models/engine/grading/intake/Download.h"

/// The exercises that are built in, and the way from a user's choice to an Exercise.
namespace playbench {

struct BuiltInExercise {
    QString name;
    QString title;
    QStringList types; ///< the classes that students write
};

/// Tower Nim is the first.
const std::vector<BuiltInExercise>& builtInExercises();

/// Where a built-in exercise's files are.
QString builtInFolder(const QString& name);

/// What --exercise and --lib say.
struct ExerciseChoice {
    QString exercise = {}; ///< a built-in one's name, or a folder; empty to go by the files
    QStringList libraries = {};
    QString usual = {}; ///< when going by the files: the one to try first, and to fall back on
    QString jdk = {};   ///< a JDK's folder, in place of the usual one
};

/// Its folder and its jars, which no output may replace.
QList<FileRole> inputsOf(const ExerciseChoice& choice);

/// Whether this is an exercise's folder, or its exercise.json.
bool isExercisePath(const QString& path);

/// The exercise that one of these files belongs to, by its name: `usual` if it fits, and else the
/// first built-in one that does. Empty for none.
QString recogniseExercise(const QStringList& paths, const QString& usual = {});

/// Throws InputError, StartError and Stopped.
std::shared_ptr<const Exercise> loadExercise(const ExerciseChoice& choice, Confinement confinement,
                                             const JobControl& control);

/// As loadExercise and readDownload.
OpenedDownload openDownload(const QString& path, ExerciseChoice choice, Confinement confinement,
                       const JobControl& control);

/// Writes a small exercise that works, and returns its folder's files. Throws InputError when one
/// is there already.
QStringList writeExampleExercise(const QString& folder);

} // namespace playbench
