#pragma once

#include <QMap>
#include <QStringList>

#include <cstdint>
#include <memory>
#include <stdexcept>

namespace playbench {

/// A program could not be started at all: it is missing, or it does not compile.
class StartError : public std::runtime_error {
public:
    explicit StartError(const QString& message) : std::runtime_error(message.toStdString()) {}
};

/// This computer cannot run programs just now, as when its disk is full. That is no student's
/// fault, so it stops a whole run.
class MachineError : public StartError {
public:
    using StartError::StartError;
};

inline constexpr std::uint64_t mebibyte = std::uint64_t{1} << 20;

/// How to start a program. No shell is involved, so no argument needs quoting.
struct Launch {
    QString program; ///< a path, or a name to look for on PATH
    QStringList arguments = {};
    QString folder = {};                     ///< to run in; empty keeps ours
    QMap<QString, QString> environment = {}; ///< added to ours
    /// On each process's data, since a JVM cannot live with one on addresses; and on the memory
    /// that it and all that it starts hold together.
    std::uint64_t memoryCap = 1024 * mebibyte;

    /// How many threads it may have in a sandbox. Their stacks do not count against `memoryCap`
    /// until they are used.
    int threadCap = 0;

    /// Sends standard error along with standard output, as for a compiler's messages.
    bool mergeErrors = false;

    /// For strangers' code: none of our environment, and none of root's powers.
    bool untrusted = false;

    /// Files that must last for as long as anyone might start this.
    std::shared_ptr<const void> keepAlive = {};
};

/// Throws StartError when it is a name that is not on PATH.
QString programPath(const Launch& launch);

/// Each is NAME=VALUE.
QStringList environmentOf(const Launch& launch);

/// "Cannot start 'x': cause."
QString startFailure(const Launch& launch, const QString& cause);

} // namespace playbench
