#pragma once

#include "models/engine/java/JavaBuild.h"
#include "models/engine/java/JavaTarget.h"

#include <QJsonObject>

namespace playbench {

/// Compiles Java in javac processes that stay running between requests, and caches the replies. It
/// is thread-safe: concurrent callers each get their own process. Calls throw MachineError and
/// Stopped, and StartError when javac crashes on the code.
class JavaCompiler {
public:
    /// A source file in a compiler request. CompilerService.java and SourceFile.java explain `role`
    /// and `home`.
    struct File {
        QString name;
        QByteArray role;
        QString home;
        QByteArray text;

        /// Makes a File that is named after the source's public class, or else after `type`, as
        /// javac requires. The uploaded name is ignored, since a course site may have changed it.
        static File of(const JavaSource& source, const QByteArray& role, const QString& type,
                       const QString& home = {});
    };

    /// The changes that SuiteEdits.java makes to the sources before it compiles them.
    struct SuiteEdits {
        bool enableTests = false;     ///< removes @Disabled and @Ignore
        bool stretchTimeouts = false; ///< lengthens JUnit's timeouts so that none is reached
        bool blankWork = false;       ///< makes the students' methods do nothing but throw
    };

    explicit JavaCompiler(JavaLibraries libraries = {});
    JavaCompiler(const JavaCompiler&) = delete;
    JavaCompiler& operator=(const JavaCompiler&) = delete;

    const JavaLibraries& libraries() const { return m_libraries; }

    /// Parses the sources, and fills in the `outline` of each.
    void outline(std::vector<JavaSource>& sources, Confinement confinement,
                 const JobControl& control);

    /// Compiles a student's class. Methods that do not compile are removed and listed as faults.
    /// The build will run with the same confinement.
    JavaBuild compile(const JavaTarget& target, Confinement confinement, const JobControl& control);

    /// Compiles a student's files with an instructor's JUnit tests. `required` names the classes
    /// that students write. It is not cached, so that no model solution or test reaches the disk.
    JavaBuild compileSuite(const std::vector<File>& files, const QStringList& required,
                           const SuiteEdits& edits, Confinement confinement,
                           const JobControl& control);

    /// Lists the JUnit tests in the files, as the JSON that TestFinder.java writes.
    QJsonObject findTests(const std::vector<File>& files, const QStringList& required,
                          Confinement confinement, const JobControl& control);

    /// Lists where the files break the rules of Functional Java, as JSON from Breaches.java.
    QJsonValue findBreaches(const std::vector<File>& files, const QStringList& required,
                            Confinement confinement, const JobControl& control);

    /// Starts a javac process if none is idle, so that a later request need not wait for one.
    void warmUp(Confinement confinement, const JobControl& control);

private:
    QByteArray cachedReply(const QByteArray& request, Confinement confinement,
                           const JobControl& control);
    /// Sends a request to a javac process, and waits for its reply.
    QByteArray ask(const QByteArray& request, Confinement confinement, const JobControl& control);

    JavaLibraries m_libraries;
    std::shared_ptr<IdleProcesses> m_idleCompilers;
    std::shared_ptr<IdleProcesses> m_idleSessions;
};

} // namespace playbench
