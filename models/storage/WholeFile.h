#pragma once

#include <QByteArray>
#include <QString>

namespace playbench {

/// All three throw std::runtime_error, naming the file.
QByteArray readWholeFile(const QString& path);
void writeWholeFile(const QString& path, const QByteArray& content);
void copyFiles(const QString& fromFolder, const QString& toFolder);

} // namespace playbench
