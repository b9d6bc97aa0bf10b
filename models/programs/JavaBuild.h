#pragma once

#include "models/programs/JavaCompiler.h"
#include "models/programs/JavaSource.h"

namespace playbench {

/// A student's code, compiled against the kit, with a copy of the kit's classes beside it.
class JavaBuild {
public:
    /// Compiles `root` and what it reaches among `others`, unless the cache has it already. It
    /// will run confined as the compiler is. Throws CompileError, StartError and Stopped.
    JavaBuild(const JavaSource& root, const std::vector<JavaSource>& others, JavaCompiler& compiler,
              const Control& control);

    /// Where the class files are.
    const QString& folder() const { return m_folder; }
    const std::vector<JavaSource>& sources() const { return m_sources; }

    /// Runs one of the kit's main classes.
    Launch launch(const QStringList& classAndArguments) const {
        return javaLaunch(m_folder, classAndArguments, m_confinement);
    }

private:
    std::vector<JavaSource> m_sources;
    Confinement m_confinement;
    QString m_folder;
};

/// `root`, and those of `others` that it reaches, leaving out copies of the kit's classes.
std::vector<JavaSource> withHelpers(const JavaSource& root, std::vector<JavaSource> others);

} // namespace playbench
