#pragma once

#include <QString>

namespace playbench {

/// Keeps a file's content in a temporary folder until the program ends, so that a large class takes
/// no memory for it. Returns its key, which is the same for the same content. Throws MachineError.
QString storeFile(const QByteArray& content);

/// Throws std::runtime_error.
QByteArray storedFile(const QString& key);

} // namespace playbench
