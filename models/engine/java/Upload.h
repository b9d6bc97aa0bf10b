#pragma once

#include "models/engine/files/FileWalk.h"
#include "models/engine/java/JavaSource.h"

#include <vector>

namespace playbench {

/// One file or folder that was handed in: its Java sources, read into memory.
struct Upload {
    QString name;
    std::vector<JavaSource> sources = {};

    /// What could not be read, as sentences.
    QStringList problems = {};

    /// Some of that may have been Java.
    bool isPartlyRead = false;

    /// The names of the first few files that are not Java.
    QStringList others = {};

    /// The names of far more of them, for finding the other files that an exercise asks for.
    QSet<QString> otherNames = {};

    /// In a class's download, its files' paths start with its name.
    bool keepsItsName = false;

    qint64 unpacked = 0;
    int javaFiles = 0;

    /// Takes a Java file, opens an archive, and passes over anything else. Bad ones become
    /// problems.
    void add(const WalkedFile& file, int archiveDepth = 0);

private:
    bool isLibrary(const QString& path) const;
    void addArchive(const WalkedFile& file, int archiveDepth);
    void complain(const WalkedFile& file, const QString& clause);
    void requireRoom() const;
};

Upload readUpload(const QString& path);

} // namespace playbench
