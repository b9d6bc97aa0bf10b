#pragma once

#include <QByteArray>
#include <QString>

namespace playbench {

/// Both throw std::runtime_error, naming the file.
QByteArray readWholeFile(const QString& path);
void writeWholeFile(const QString& path, const QByteArray& content);

} // namespace playbench
