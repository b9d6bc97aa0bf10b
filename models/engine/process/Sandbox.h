#pragma once

#include "models/platform/Launch.h"

namespace playbench {

enum class Confinement { Sandboxed, Unconfined };

/// Code was to run in the sandbox, and this computer has none that works.
class NoSandbox : public MachineError {
public:
    /// `cause` follows "but", as in "bubblewrap is not installed".
    explicit NoSandbox(const QString& cause);

    const QString& cause() const { return m_cause; }

private:
    QString m_cause;
};

inline constexpr std::uint64_t sandboxDiskCap = 64 * mebibyte;

/// The same launch under bubblewrap. It can read the system's programs and `readable`, if anyone
/// can, and it finds each of `scratchFolders` at "/" and that folder's name. It runs in /tmp/work,
/// can write only in its own small /tmp, and has no network.
Launch sandboxed(Launch launch, const QStringList& readable,
                 const QStringList& scratchFolders = {});

/// The cause, and the cure if one is known, of what bubblewrap said when it failed.
QString bubblewrapFailure(const QString& said);

/// Whether every program in the sandbox can read this.
bool isSystemPath(const QString& path);

} // namespace playbench
