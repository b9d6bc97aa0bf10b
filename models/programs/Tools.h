#pragma once

#include "models/programs/Launch.h"

#include <QByteArrayList>

#include <functional>
#include <optional>

namespace playbench {

/// The user's own tools. Each throws StartError, saying what to install, when it is missing.
QString findPython();
QString findCppCompiler();
QString findJavaCompiler(); ///< with links resolved, so that `java` is beside it

/// Changes when the tool is replaced, and so belongs in the key of whatever the tool makes.
QByteArray toolStamp(const QString& path);

/// A name that differs whenever any of the parts does.
QString contentKey(const QByteArrayList& parts);

/// The folder for this key in the user's cache. When it is not there yet, `fill` is called on an
/// empty folder, which then appears whole or not at all. Folders unused for a month are removed.
QString cachedFolder(const QString& key, const std::function<void(const QString& folder)>& fill);

/// The cache for a single value. Failing to keep one is no error: it is worked out again.
std::optional<QByteArray> cachedValue(const QString& key);
void cacheValue(const QString& key, const QByteArray& value);

/// All three throw std::runtime_error, naming the file.
QByteArray readWholeFile(const QString& path);
void writeWholeFile(const QString& path, const QByteArray& content);
void copyFiles(const QString& fromFolder, const QString& toFolder);

} // namespace playbench
