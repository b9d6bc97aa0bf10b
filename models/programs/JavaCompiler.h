#pragma once

#include "models/programs/JavaKit.h"

namespace playbench {

class Process;

/// The compiler refused the code. The message holds its words, unchanged.
class CompileError : public StartError {
public:
    CompileError(const QString& file, const QString& compilerOutput)
        : StartError(file + " does not compile:\n" + compilerOutput.trimmed()) {}
};

/// Contents, by file name.
using JavaFiles = QMap<QString, QByteArray>;

/// One javac for all of one team's files; two teams never share one. It starts when first needed.
class JavaCompiler {
public:
    explicit JavaCompiler(Confinement confinement);
    JavaCompiler(const JavaCompiler&) = delete;
    JavaCompiler& operator=(const JavaCompiler&) = delete;
    ~JavaCompiler();

    Confinement confinement() const { return m_confinement; }

    /// The class files of these sources, compiled against the kit and nothing compiled before.
    /// Errors name `title`. Throws CompileError, StartError and Stopped.
    JavaFiles compile(const JavaFiles& sources, const QString& title, const Control& control);

private:
    Confinement m_confinement;
    std::unique_ptr<Process> m_process;
};

} // namespace playbench
