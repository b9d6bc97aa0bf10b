#pragma once

#include "models/engine/exercises/junit/ExerciseFile.h"
#include "models/engine/java/JavaLibraries.h"
#include "models/engine/java/JavaSource.h"
#include "models/engine/process/ScratchFolder.h"

namespace playbench {

/// The files that each team finds in its working folder.
struct ExerciseData {
    FileContents files;          ///< a path that ends in a slash is a folder
    QStringList resourceFolders; ///< the data folders that are also on the class path
    QStringList unlisted;        ///< the exercise's other files, which no test can read
};

/// The contents of an exercise's folder, read into memory without running Java.
struct ExerciseFolder {
    /// Reads the folder. Throws InputError if it is not a valid exercise.
    explicit ExerciseFolder(const QString& folderPath);

    QString path;
    ExerciseFile file;
    std::vector<JavaSource> sources; ///< the Java files, without duplicates
    std::vector<Jar> jars;
    ExerciseData data;
    QStringList warnings;

private:
    void addFile(const QString& name);
    void addData(const QString& name);
    /// Adds the folders listed under "data". Throws if a listed path is missing.
    void addDataFolders();
    /// Adds to `data`, without their files, the folders that the sources name in strings.
    void addNamedFolders();
};

/// Returns whether Maven and Gradle would put this file on the class path.
bool isResource(const QString& path);

/// Returns the paths that appear as string literals in the sources.
QStringList filesNamedIn(const std::vector<JavaSource>& sources, QStringList paths);

} // namespace playbench
