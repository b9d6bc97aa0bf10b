#pragma once

#include <QByteArrayList>
#include <QString>

#include <functional>
#include <optional>

namespace playbench {

/// A name that differs whenever any of the parts does.
QString contentKey(const QByteArrayList& parts);

/// The folder for this key in the user's cache. When it is not there yet, `fill` is called on an
/// empty folder, which then appears whole or not at all. Folders unused for a month are removed.
QString cachedFolder(const QString& key, const std::function<void(const QString& folder)>& fill);

/// The cache for a single value. Failing to keep one is no error: it is worked out again.
std::optional<QByteArray> cachedValue(const QString& key);
void cacheValue(const QString& key, const QByteArray& value);

} // namespace playbench
