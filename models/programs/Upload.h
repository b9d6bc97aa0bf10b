#pragma once

#include "models/programs/JavaSource.h"
#include "models/storage/FileWalk.h"

namespace playbench {

/// What one student handed in: the Java sources of a folder or a zip, read into memory.
struct Upload {
    QString name;
    std::vector<JavaSource> sources = {};

    /// What stands in the way of marking it, as sentences.
    QStringList problems = {};

    /// Takes a Java file, opens a zip, and passes over anything else. Bad ones become problems.
    void add(const WalkedFile& file, int zipDepth = 0);

    /// The sources that declare this class, leaving out copies of the same text.
    std::vector<JavaSource> candidatesFor(const QString& type) const;

    /// The names of the first few files that are not Java.
    QStringList others = {};

    qint64 unpacked = 0;
    int filesNotHeld = 0;
};

Upload readUpload(const QString& path);

/// "a/PureStack.java and b/PureStack.java"
QString pathsOf(const std::vector<JavaSource>& sources);

} // namespace playbench
