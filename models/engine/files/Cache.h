#pragma once

#include <QByteArrayList>
#include <QString>

#include <optional>

/// The user's disk cache. Anything in it may be damaged or deleted at any time, so callers must be
/// able to compute it again. Values unused for a month are removed.
namespace playbench {

/// Returns a hash of the parts, for use as a cache key or file name.
QString contentKey(const QByteArrayList& parts);

/// Returns the value cached under `key`, or nullopt if it is missing or damaged.
std::optional<QByteArray> cachedValue(const QString& key);

/// Stores a value in the disk cache. A failure to write is ignored.
void cacheValue(const QString& key, const QByteArray& value);

/// Returns the cache folder, and creates it if needed. Returns an empty string if it is not
/// writable.
QString cacheFolder();

} // namespace playbench
