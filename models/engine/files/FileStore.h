#pragma once

#include <QString>

namespace playbench {

/// Saves content in a temporary folder until the program ends, so that many submissions need not
/// stay in memory. Returns a key for storedFile, equal for equal content. Throws MachineError.
QString storeFile(const QByteArray& content);

/// Returns the content that storeFile saved under `key`. Throws std::runtime_error.
QByteArray storedFile(const QString& key);

} // namespace playbench
