#pragma once

#include "models/engine/java/JavaLibraries.h"
#include "models/engine/jobs/Runner.h"
#include "models/engine/process/Sandbox.h"

#include <optional>

namespace playbench {

class IdleProcesses;

/// The compiler refused the code. The message holds its words, unchanged.
class CompileError : public StartError {
public:
    CompileError(const QString& file, const QString& compilerOutput)
        : StartError(file + " does not compile:\n" + compilerOutput.trimmed()) {}
};

/// Something that does not compile.
struct JavaFault {
    /// A missing method is one that its class must have, as for an interface.
    enum class Kind { Method, MissingMethod, Import, File };

    Kind kind;
    QString file;
    QString name;   ///< "pop", "the constructor", "Node.link", or what is imported
    QString errors; ///< in javac's words

    /// Of the first error: "Box.java:3: cannot find symbol: class Lsit", "Box.java:3" and "Lsit".
    QString headline;
    QString place;
    QString unresolved;

    /// Of all the errors: javac's codes, the names that they mention, and the classes in which
    /// javac looked for a missing symbol.
    QStringList codes;
    QStringList names;
    QStringList searched;

    QString missingImport; ///< "java.util.List", where that is the cause
    int javaNeeded;        ///< the later version that would accept it, or 0
    bool isInKit;          ///< a class of ours does not compile against the student's

    /// These three are only for work with JUnit tests; see Fault.java.
    bool isDoubtful;
    bool isLibrary;
    std::shared_ptr<const JavaFault> cause;

    /// A test main, an import and a file that only a main needs are not part of the work.
    bool isInWork() const;

    QString id() const { return file + ' ' + name; }
};

/// Class files, by class name.
using JavaClasses = QMap<QString, QByteArray>;

/// What javac made of one class of a student's, and of the kit's classes that it uses.
struct JavaBuild {
    JavaBuild(QString targetClass, const QByteArray& compilerReply, JavaLibraries jars,
              Confinement confinedAs);

    QString className; ///< with its package; empty for work with JUnit tests
    JavaLibraries libraries;
    Confinement confinement;
    JavaClasses studentClasses;
    JavaClasses providedClasses;

    /// What was taken out so that the rest would compile.
    std::vector<JavaFault> faults;

    /// Why there are no classes, when the code is beyond repair.
    std::optional<JavaFault> refusal;

    /// The refusal may have come from what was taken out, and not from the student.
    bool isRefusalDoubtful = false;

    /// Equal for builds that behave alike.
    QByteArray identity;

    /// The student's own, by path. Each session finds them in its working folder.
    QMap<QString, QByteArray> pictures;

    /// The JVMs that its sessions may share. Empty for a build with an instructor's code in it.
    std::weak_ptr<IdleProcesses> idleSessions;

    /// The last line of the student's method that starts at this place; or 0.
    int lastLineOfMethodAt(const QString& place) const;

    /// The latest version of Java that any of its errors asks for, or 0.
    int javaNeeded() const;

    /// Throws CompileError unless all of the work compiled.
    void requireWhole() const;
};

} // namespace playbench
