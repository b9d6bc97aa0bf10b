#pragma once

#include <QMap>
#include <QStringList>

namespace playbench {

/// Maps each file's path to a string of its modification time and size, for detecting edits. A
/// folder stands for the Java files under it, and a Java file includes those beside it.
QMap<QString, QString> sourceStamps(const QStringList& paths);

} // namespace playbench
