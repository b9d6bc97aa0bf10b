#pragma once

#include "models/engine/files/FileWalk.h"
#include "models/engine/java/JavaSource.h"

#include <vector>

namespace playbench {

/// One submitted file, archive or folder, with its Java sources read into memory.
struct Upload {
    QString name;
    std::vector<JavaSource> sources = {};

    /// A sentence for each file that could not be read.
    QStringList problems = {};

    /// Whether a file that could not be read may have held Java code.
    bool isPartlyRead = false;

    /// The names of the first few files that are not Java.
    QStringList others = {};

    /// The names of up to 20,000 files that are not Java, for finding those that an exercise
    /// requires.
    QSet<QString> otherNames = {};

    /// The file name endings of the other files whose contents are kept.
    QStringList keptEndings = {};

    /// Maps each kept file's path to its key for storedFile. A file past the size limits is empty.
    QMap<QString, QString> kept = {};
    qint64 keptSize = 0;

    /// Whether the paths inside an archive start with the archive's name, as in a course site's
    /// download of all submissions.
    bool prefixesPathsWithName = false;

    qint64 unpacked = 0; ///< bytes counted so far against the size limit
    int javaFiles = 0;

    /// Reads a Java file, or the files in an archive, and records the name of any other file. A
    /// file that cannot be read is added to `problems`.
    void add(const WalkedFile& file, int archiveDepth = 0);

    /// Returns whether the path ends in one of `keptEndings`.
    bool keeps(const QString& path) const;

private:
    /// Returns whether the path is a jar that came with the work, and is not the upload itself.
    bool isLibrary(const QString& path) const;
    void addArchive(const WalkedFile& file, int archiveDepth);
    /// Stores the file's content in `kept`, if it has one of `keptEndings`.
    void keep(const WalkedFile& file);
    void addProblem(const WalkedFile& file, const QString& clause);
    void requireWithinLimits() const;
};

/// Reads a submitted file, archive or folder. Other files than Java are kept only if they end in
/// one of `keptEndings`.
Upload readUpload(const QString& path, const QStringList& keptEndings = {});

/// The endings of the image files that Java can read.
inline const QStringList pictureEndings{".png", ".jpg", ".jpeg", ".gif", ".bmp"};

} // namespace playbench
