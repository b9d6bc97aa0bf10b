#pragma once

#include "models/engine/exercises/junit/ExerciseFile.h"
#include "models/engine/java/JavaLibraries.h"
#include "models/engine/java/JavaSource.h"
#include "models/engine/process/ScratchFolder.h"

namespace playbench {

/// The files that each team finds in its working folder.
struct ExerciseData {
    FileContents files;          ///< a path that ends in a slash is a folder
    QStringList resourceFolders; ///< those that are on the class path too
    QStringList unlisted;        ///< the exercise's other files, which no test can read
};

/// All that an exercise's folder holds, read into memory. Nothing here runs Java.
struct ExerciseFolder {
    /// Throws InputError.
    explicit ExerciseFolder(const QString& folderPath);

    QString path;
    ExerciseFile file;
    std::vector<JavaSource> sources; ///< of identical copies, only the first
    std::vector<Jar> jars;
    ExerciseData data;
    QStringList warnings;

private:
    void addFile(const QString& name);
    void addData(const QString& name);
    void addDataFolders();
    void addNamedFolders();
};

/// Whether Maven and Gradle put this file on the class path.
bool isResource(const QString& path);

/// Those of `paths` that these sources hold in quotes.
QStringList filesNamedIn(const std::vector<JavaSource>& sources, QStringList paths);

} // namespace playbench
