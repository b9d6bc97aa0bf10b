#pragma once

#include "models/platform/Platform.h"

#include <QDir>
#include <QMap>
#include <QTemporaryDir>

#include <memory>

namespace playbench {

/// Contents, by relative path.
using FileContents = QMap<QString, QByteArray>;

/// A new folder in `parent` with these files, which the sandbox's user can read too. It goes with
/// the last pointer to it. Throws MachineError.
std::shared_ptr<const QTemporaryDir>
makeScratchFolder(const FileContents& files, const QString& parent = platform::scratchParent());

/// The files directly in a folder that match a pattern, by name.
FileContents readFolder(const QString& folder, const QString& pattern);

} // namespace playbench
