#pragma once

#include <QMap>
#include <QString>

namespace playbench {

/// Creates `folder` and writes the files, whose keys are full paths inside it. Throws InputError,
/// and writes nothing, if that would replace a file.
void writeNewFiles(const QString& folder, const QMap<QString, QByteArray>& files);

} // namespace playbench
