#pragma once

#include "models/engine/java/JavaLibraries.h"
#include "models/engine/jobs/Runner.h"
#include "models/engine/process/Sandbox.h"

#include <optional>

namespace playbench {

class IdleProcesses;

/// Thrown when Java code does not compile. The message includes javac's output, unchanged.
class CompileError : public StartError {
public:
    CompileError(const QString& file, const QString& compilerOutput)
        : StartError(file + " does not compile:\n" + compilerOutput.trimmed()) {}
};

/// A method, import or file that does not compile, with javac's errors for it.
struct JavaFault {
    /// MissingMethod is a method that the class must have, as for an interface, but lacks.
    enum class Kind { Method, MissingMethod, Import, File };

    Kind kind;
    QString file;
    QString name;   ///< "pop", "the constructor", "Node.link", or what is imported
    QString errors; ///< javac's error messages

    /// The first error, as in "Box.java:3: cannot find symbol: class Lsit".
    QString headline;
    QString place;      ///< the first error's file and line: "Box.java:3"
    QString unresolved; ///< the symbol that the first error could not find: "Lsit"

    QStringList codes;    ///< javac's diagnostic code for each error
    QStringList names;    ///< the names that the errors mention
    QStringList searched; ///< the classes in which javac looked for a missing symbol

    QString missingImport; ///< the import that would fix the error, as "java.util.List"
    int javaNeeded;        ///< the newer Java version that would accept the code, or 0
    bool isInKit;          ///< a provided class does not compile against the student's code

    /// The next three fields are set only for work with JUnit tests; see Fault.java.
    bool isDoubtful; ///< the error may come from code that we removed, and not from the student
    bool isLibrary;  ///< the error is an import from a jar that was not supplied
    std::shared_ptr<const JavaFault> cause; ///< the fault that removed code needed here, or null

    /// Returns whether the fault is in a method of the student's solution. A test main, an import
    /// and a file that only a main needs do not count.
    bool isInWork() const;

    QString id() const { return file + ' ' + name; }
};

/// Class files, by class name.
using JavaClasses = QMap<QString, QByteArray>;

/// The result of compiling one student class, with the provided classes that it uses.
struct JavaBuild {
    /// Parses a reply of CompilerService.java. Throws StartError if the target class is not in it.
    JavaBuild(QString targetClass, const QByteArray& compilerReply, JavaLibraries jars,
              Confinement confinedAs);

    QString className; ///< the qualified name; empty for work with JUnit tests
    JavaLibraries libraries;
    Confinement confinement;
    JavaClasses studentClasses;
    JavaClasses providedClasses;

    /// The methods, imports and files that were removed so that the rest would compile.
    std::vector<JavaFault> faults;

    /// The fault that stopped all compilation, if any. There are then no classes.
    std::optional<JavaFault> refusal;

    /// Whether `refusal` may come from code that we removed, and not from the student.
    bool isRefusalDoubtful = false;

    /// A hash for cache keys, which is equal for builds that behave alike.
    QByteArray identity;

    /// The student's image files, by path. Each JavaSession writes them to its working folder.
    QMap<QString, QByteArray> pictures;

    /// The pool of JVMs that this build's sessions may reuse. It is empty for a build that contains
    /// an instructor's code.
    std::weak_ptr<IdleProcesses> idleSessions;

    /// Returns the last line of the student's method that starts at `place`, or 0 if none does.
    int lastLineOfMethodAt(const QString& place) const;

    /// Returns the newest Java version that any compile error asks for, or 0.
    int javaNeeded() const;

    /// Throws CompileError unless every method of the student's solution compiled.
    void requireAllCompiled() const;
};

} // namespace playbench
