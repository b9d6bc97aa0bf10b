#pragma once

#include "models/engine/java/JavaBuild.h"
#include "models/engine/java/JavaTarget.h"

namespace playbench {

class Process;

/// javac, kept warm. Any thread may use it: each that does so at the same time gets a process of
/// its own, which then waits for the next request. Replies are cached.
/// Calls throw MachineError and Stopped, and StartError when javac breaks down on the code.
class JavaCompiler {
public:
    JavaCompiler();
    JavaCompiler(const JavaCompiler&) = delete;
    JavaCompiler& operator=(const JavaCompiler&) = delete;
    ~JavaCompiler();

    /// Fills in each source's outline.
    void outline(std::vector<JavaSource>& sources, Confinement confinement,
                 const JobControl& control);

    /// Methods that do not compile are taken out, and listed. The result runs confined likewise.
    JavaBuild compile(const JavaTarget& target, Confinement confinement, const JobControl& control);

    /// Spares a later request the wait for javac to start, if none has been started yet.
    void warmUp(Confinement confinement, const JobControl& control);

private:
    QByteArray cachedReply(const QByteArray& request, Confinement confinement,
                           const JobControl& control);
    QByteArray ask(const QByteArray& request, Confinement confinement, const JobControl& control);

    std::mutex m_mutex;
    std::multimap<Confinement, std::unique_ptr<Process>> m_idle;
};

} // namespace playbench
