#include "models/engine/java/JavaLibraries.h"

#include "models/engine/files/Cache.h"
#include "models/engine/files/FileWalk.h"
#include "models/engine/process/ScratchFolder.h"
#include "rules/text/Text.h"

namespace playbench {

Jar::Jar(const QString& path) {
    constexpr qint64 largestJar = 128 << 20;
    const auto refuse = [&](const std::string& cause) {
        throw InputError("Cannot use the library '" + path.toStdString() + "': " + cause + ".");
    };
    if (const QFileInfo file(path); !file.isFile() || file.size() > largestJar) {
        refuse(file.isFile()  ? "it is larger than 128 MiB"
               : file.isDir() ? "it is a folder, not a jar"
                              : "there is no such file");
    }
    try {
        bytes = readWholeFile(path);
        walkArchive(ArchiveReader::ofBytes(bytes), [this](const WalkedFile& file) {
            if (file.path.endsWith(".class")) {
                classes << file.path.section('.', 0, -2).replace('/', '.');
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
        contents << jar.bytes;
    }
    if (!jars.empty()) {
        folder = makeScratchFolder(copies);
        identity = contentKey(contents).toLatin1();
    }
}

} // namespace playbench
