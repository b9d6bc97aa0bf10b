#pragma once

#include <QByteArrayList>
#include <QString>

#include <optional>

/// The user's cache. Anything in it may be damaged or deleted at any time, and is then worked out
/// again. Values unused for a month are removed.
namespace playbench {

/// A name that differs whenever any of the parts does.
QString contentKey(const QByteArrayList& parts);

/// Exactly what was stored, or nothing.
std::optional<QByteArray> cachedValue(const QString& key);

/// Failing to keep one is no error.
void cacheValue(const QString& key, const QByteArray& value);

/// Made if need be. Empty when there is none that can be written to.
QString cacheFolder();

} // namespace playbench
