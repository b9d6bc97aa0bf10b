#pragma once

#include "models/platform/Launch.h"

namespace playbench {

/// Whether a program runs in the sandbox, or with full access to the user's files.
enum class Confinement { Sandboxed, Unconfined };

/// Thrown when code must run in the sandbox, but this computer has no working sandbox.
class NoSandbox : public MachineError {
public:
    /// `cause` is a clause, such as "bubblewrap is not installed".
    explicit NoSandbox(const QString& cause);

    const QString& cause() const { return m_cause; }

private:
    QString m_cause;
};

/// The most bytes that a sandboxed program can write in its /tmp.
inline constexpr std::uint64_t sandboxDiskCap = 64 * mebibyte;

/// Wraps a Launch in bubblewrap. The program can read the system's folders and `readable`, where
/// their permissions allow it, and sees each of `scratchFolders` as /NAME. It runs in /tmp/work,
/// can write only in its own small /tmp, and has no network.
Launch sandboxed(Launch launch, const QStringList& readable,
                 const QStringList& scratchFolders = {});

/// Turns bubblewrap's error output into a message, with advice if the cause is a known one.
QString bubblewrapFailure(const QString& output);

/// Returns whether a path is in a system folder, which every sandboxed program can read.
bool isSystemPath(const QString& path);

} // namespace playbench
