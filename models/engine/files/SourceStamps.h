#pragma once

#include <QMap>
#include <QStringList>

namespace playbench {

/// A text for each of these files, by its path, that changes when the file is saved. A folder
/// stands for the Java files under it, and a Java file comes with those beside it.
QMap<QString, QString> sourceStamps(const QStringList& paths);

} // namespace playbench
