#pragma once

#include "models/jobs/Runner.h"
#include "models/programs/JavaSource.h"
#include "models/programs/Sandbox.h"

namespace playbench {

/// The compiler refused the code. The message holds its words, unchanged.
class CompileError : public StartError {
public:
    CompileError(const QString& file, const QString& compilerOutput)
        : StartError(file + " does not compile:\n" + compilerOutput.trimmed()) {}
};

/// The classes that the kit provides. A student's copies of them are ignored.
const QSet<QString>& kitTypes();

/// Changes with the kit and with the user's JDK.
QByteArray kitStamp();

/// Throws StartError unless Java code can be compiled and run at all, confined in this way.
void requireJava(Confinement confinement, const Control& control);

/// A student's code, compiled against the kit, with a copy of the kit's classes beside it.
class JavaBuild {
public:
    /// Compiles `root` and what it reaches among `others`, unless the cache has it already.
    /// Throws CompileError, StartError and Stopped.
    JavaBuild(const JavaSource& root, const std::vector<JavaSource>& others,
              Confinement confinement, const Control& control);

    /// Where the class files are.
    const QString& folder() const { return m_folder; }
    const std::vector<JavaSource>& sources() const { return m_sources; }

    /// Runs one of the kit's main classes.
    Launch launch(const QStringList& classAndArguments) const;

private:
    std::vector<JavaSource> m_sources;
    Confinement m_confinement;
    QString m_folder;
};

} // namespace playbench
