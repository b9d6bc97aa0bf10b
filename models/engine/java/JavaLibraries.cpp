#include "models/engine/java/JavaLibraries.h"

#include "models/engine/files/Cache.h"
#include "models/engine/files/FileWalk.h"
#include "models/engine/java/ClassFile.h"
#include "models/engine/process/ScratchFolder.h"
#include "models/engine/text/RulesText.h"

#include <QtEndian>

namespace playbench {
namespace {

constexpr qint64 largestJar = 128 << 20;

/// Reads the class files under a folder, and keys each by its package path, so the folder may be at
/// any level. If some have a package, those without one are somebody's compiled work, and are left
/// out.
FileContents classesInFolder(const QString& path) {
    FileContents packaged;
    FileContents loose;
    qint64 size = 0;
    walkPath(path, [&](const WalkedFile& file) {
        if (!file.isLink && file.path.endsWith(".class")) {
            const auto bytes = file.read(largestJar - size);
            if (!bytes) {
                throw std::runtime_error("its classes are larger than 128 MiB");
            }
            size += bytes->size();
            const QString name = ClassFile(*bytes).name;
            (name.contains('/') ? packaged : loose)[name + ".class"] = *bytes;
        }
    });
    if (size == 0) {
        throw std::runtime_error("the folder holds no class files");
    }
    return packaged.isEmpty() ? loose : packaged;
}

ClassVersion versionOf(const QByteArray& classFile) {
    constexpr int beforeFirstVersion = 44;
    return classFile.size() < 8 ? ClassVersion()
                                : ClassVersion{qFromBigEndian<quint16>(classFile.constData() + 6) -
                                                   beforeFirstVersion,
                                               classFile.mid(4, 2) == "\xff\xff"};
}

} // namespace

Jar::Jar(const QString& path) {
    const auto refuse = [&](const QString& cause) {
        throw inputError("Cannot use the library '" + path + "': " + cause +
                         (cause.endsWith('.') ? "" : "."));
    };
    const QFileInfo given(path);
    if (!given.isDir() && (!given.isFile() || given.size() > largestJar)) {
        refuse(given.isFile() ? "it is larger than 128 MiB" : "there is no such file");
    }
    try {
        const FileContents folder = given.isDir() ? classesInFolder(path) : FileContents();
        bytes = given.isDir() ? packArchive("classes.jar", folder).value() : readWholeFile(path);
        identity = contentKey(given.isDir() ? folder.values() : QByteArrayList{bytes}).toLatin1();
        walkArchive(ArchiveReader::ofBytes(bytes), [this](const WalkedFile& file) {
            if (file.path.endsWith(".class")) {
                classes << file.path.section('.', 0, -2).replace('/', '.');
            }
            if (file.path.endsWith(".class") && file.path.startsWith("comp1110/")) {
                courseVersion = std::max(courseVersion,
                                         versionOf(file.read(largestJar).value_or(QByteArray())));
            }
        });
    } catch (const std::runtime_error& error) {
        refuse(error.what());
    }
}

JavaLibraries::JavaLibraries(const std::vector<Jar>& jars, QString jdkHome)
    : jdkFolder(std::move(jdkHome)) {
    FileContents copies;
    QByteArrayList contents;
    for (const Jar& jar : jars) {
        names << QString("%1.jar").arg(names.size());
        copies[names.back()] = jar.bytes;
        contents << jar.identity;
        courseVersion = std::max(courseVersion, jar.courseVersion);
    }
    if (!jars.empty()) {
        folder = makeScratchFolder(copies);
        identity = contentKey(contents).toLatin1();
    }
}

} // namespace playbench
