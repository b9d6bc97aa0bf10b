#pragma once

#include <QWidget>

namespace playbench {

/// Asks where to save. A name without an ending gets that of the chosen filter, such as
/// "Roster (*.csv)", before the user is asked about overwriting. Empty when cancelled.
QString askSavePath(QWidget* parent, const QString& title, const QString& suggestion,
                    const QStringList& filters);

} // namespace playbench
