#include "models/programs/JavaBuild.h"

#include "models/storage/Cache.h"
#include "models/storage/WholeFile.h"

#include <QDir>

namespace playbench {

JavaBuild::JavaBuild(const JavaSource& root, const std::vector<JavaSource>& others,
                     JavaCompiler& compiler, const Control& control)
    : m_sources(withHelpers(root, others)), m_confinement(compiler.confinement()) {
    QSet<QString> knownTypes = kitTypes();
    for (const JavaSource& other : others) {
        knownTypes.unite({other.types.begin(), other.types.end()});
    }
    JavaFiles files;
    for (const JavaSource& source : m_sources) {
        files[source.fileName()] = source.unpackaged(knownTypes).toUtf8();
    }
    requireJava(m_confinement, control);
    m_folder =
        cachedFolder("java-" + contentKey(files.values() << kitStamp()), [&](const QString& into) {
            const JavaFiles classes = compiler.compile(files, root.fileName(), control);
            for (const QFileInfo& provided :
                 QDir(compiledKit(control)).entryInfoList({"*.class"})) {
                writeWholeFile(into + '/' + provided.fileName(),
                               readWholeFile(provided.filePath()));
            }
            for (const auto& [name, bytes] : classes.asKeyValueRange()) {
                writeWholeFile(into + '/' + name, bytes);
            }
        });
}

std::vector<JavaSource> withHelpers(const JavaSource& root, std::vector<JavaSource> others) {
    std::erase_if(others, [](const JavaSource& source) {
        return source.types.isEmpty() || kitTypes().contains(source.types.front());
    });
    return reachedFrom(root, others);
}

} // namespace playbench
