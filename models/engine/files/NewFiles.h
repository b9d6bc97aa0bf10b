#pragma once

#include <QMap>
#include <QString>

namespace playbench {

/// Makes the folder, and writes each content at its path there. Throws InputError, and writes
/// nothing, when that would replace anything.
void writeNewFiles(const QString& folder, const QMap<QString, QByteArray>& files);

} // namespace playbench
