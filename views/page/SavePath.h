#pragma once

#include <QWidget>

namespace playbench {

/// Shows a Save dialog and returns the path, or an empty string if cancelled. A name with no
/// extension gets that of the chosen filter, such as "Roster (*.csv)", before the overwrite check.
QString askSavePath(QWidget* parent, const QString& title, const QString& suggestion,
                    const QStringList& filters);

} // namespace playbench
