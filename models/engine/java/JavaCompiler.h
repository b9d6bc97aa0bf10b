#pragma once

#include "models/engine/java/JavaBuild.h"
#include "models/engine/java/JavaTarget.h"

#include <QJsonObject>

namespace playbench {

/// javac, kept warm. Any thread may use it: each that does so at the same time gets a process of
/// its own, which then waits for the next request. Replies are cached.
/// Calls throw MachineError and Stopped, and StartError when javac breaks down on the code.
class JavaCompiler {
public:
    /// CompilerService.java and SourceFile.java say what the parts mean.
    struct File {
        QString name;
        QByteArray role;
        QString home;
        QByteArray text;

        /// Under the name that javac wants, whatever a course site made of it: its public class's,
        /// or else that of `type`.
        static File of(const JavaSource& source, const QByteArray& role, const QString& type,
                       const QString& home = {});
    };

    /// What SuiteEdits.java changes before it compiles.
    struct SuiteEdits {
        bool enableTests = false;     ///< takes out @Disabled and @Ignore
        bool stretchTimeouts = false; ///< so that none of JUnit's is met
        bool blankWork = false;       ///< the students' methods only throw
    };

    explicit JavaCompiler(JavaLibraries libraries = {});
    JavaCompiler(const JavaCompiler&) = delete;
    JavaCompiler& operator=(const JavaCompiler&) = delete;

    const JavaLibraries& libraries() const { return m_libraries; }

    /// Fills in each source's outline.
    void outline(std::vector<JavaSource>& sources, Confinement confinement,
                 const JobControl& control);

    /// Methods that do not compile are taken out, and listed. The result runs confined likewise.
    JavaBuild compile(const JavaTarget& target, Confinement confinement, const JobControl& control);

    /// The same for a student's files with an instructor's JUnit tests. It is not cached, so that
    /// no model solution or test reaches the disk. `required` are the classes that students write.
    JavaBuild compileSuite(const std::vector<File>& files, const QStringList& required,
                           const SuiteEdits& edits, Confinement confinement,
                           const JobControl& control);

    /// The reply of TestFinder.java.
    QJsonObject findTests(const std::vector<File>& files, const QStringList& required,
                          Confinement confinement, const JobControl& control);

    /// The list of Breaches.java.
    QJsonValue findBreaches(const std::vector<File>& files, const QStringList& required,
                            Confinement confinement, const JobControl& control);

    /// Spares a later request the wait for javac to start, if none has been started yet.
    void warmUp(Confinement confinement, const JobControl& control);

private:
    QByteArray cachedReply(const QByteArray& request, Confinement confinement,
                           const JobControl& control);
    QByteArray ask(const QByteArray& request, Confinement confinement, const JobControl& control);

    JavaLibraries m_libraries;
    std::shared_ptr<IdleProcesses> m_idleCompilers;
    std::shared_ptr<IdleProcesses> m_idleSessions;
};

} // namespace playbench
