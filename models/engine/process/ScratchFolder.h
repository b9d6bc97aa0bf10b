#pragma once

#include "models/platform/Platform.h"

#include <QDirIterator>
#include <QMap>
#include <QTemporaryDir>

#include <memory>

namespace playbench {

/// Maps relative paths to the contents of files.
using FileContents = QMap<QString, QByteArray>;

/// Creates a temporary folder in `parent` with these files, which the sandbox's user can read too.
/// The folder is deleted with the last pointer to it. Throws MachineError.
std::shared_ptr<const QTemporaryDir>
makeScratchFolder(const FileContents& files, const QString& parent = platform::scratchParent());

/// Reads the files that match a pattern in a folder. Subfolders are read only if `flags` says so.
FileContents readFolder(const QString& folder, const QString& pattern,
                        QDirIterator::IteratorFlags flags = {});

} // namespace playbench
