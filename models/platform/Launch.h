#pragma once

#include <QMap>
#include <QStringList>

#include <cstdint>
#include <memory>
#include <stdexcept>

namespace playbench {

/// Thrown when a program cannot be started at all: it is missing, or it does not compile.
class StartError : public std::runtime_error {
public:
    explicit StartError(const QString& message) : std::runtime_error(message.toStdString()) {}
};

/// Thrown when this computer cannot run programs just now, as when its disk is full. That is no
/// student's fault, so it stops a whole run.
class MachineError : public StartError {
public:
    using StartError::StartError;
};

inline constexpr std::uint64_t mebibyte = std::uint64_t{1} << 20;

/// How to start a program. No shell is involved, so no argument needs quoting.
struct Launch {
    QString program; ///< a path, or a name to look for on PATH
    QStringList arguments = {};
    QString folder = {};                     ///< the working folder; empty means ours
    QMap<QString, QString> environment = {}; ///< variables to add to our environment
    /// The limit in bytes on each process's data segment, and on the total memory of the program
    /// and its descendants. It does not limit address space, because a JVM could not run with that.
    std::uint64_t memoryCap = 1024 * mebibyte;

    /// The most threads that the program may have in a sandbox. Their stacks do not count against
    /// `memoryCap` until they are used.
    int threadCap = 0;

    /// Sends standard error along with standard output, as for a compiler's messages.
    bool mergeErrors = false;

    /// Runs the program without our environment variables, and never as root.
    bool untrusted = false;

    /// Owns the temporary files that the program needs, so that they last as long as this Launch.
    std::shared_ptr<const void> keepAlive = {};
};

/// Returns the path of the program to start. Throws StartError for a name that is not on PATH.
QString programPath(const Launch& launch);

/// Returns the program's environment, as NAME=VALUE strings.
QStringList environmentOf(const Launch& launch);

/// Returns the error message "Cannot start 'program': cause."
QString startFailure(const Launch& launch, const QString& cause);

} // namespace playbench
