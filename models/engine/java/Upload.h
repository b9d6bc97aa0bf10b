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

    /// The other files whose names end in one of these are kept: by path, each one's key for
    /// storedFile. One that is past the limits is kept empty.
    QStringList keptEndings = {};
    QMap<QString, QString> kept = {};
    qint64 keptSize = 0;

    /// In a class's download, its files' paths start with its name.
    bool keepsItsName = false;

    qint64 unpacked = 0;
    int javaFiles = 0;

    /// Takes a Java file, opens an archive, and passes over anything else. Bad ones become
    /// problems.
    void add(const WalkedFile& file, int archiveDepth = 0);

    bool keeps(const QString& path) const;

private:
    bool isLibrary(const QString& path) const;
    void addArchive(const WalkedFile& file, int archiveDepth);
    void keep(const WalkedFile& file);
    void complain(const WalkedFile& file, const QString& clause);
    void requireRoom() const;
};

Upload readUpload(const QString& path, const QStringList& keptEndings = {});

/// The kinds of picture that Java reads.
inline const QStringList pictureEndings{".png", ".jpg", ".jpeg", ".gif", ".bmp"};

} // namespace playbench
