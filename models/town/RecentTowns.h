#pragma once

#include <QStringList>

namespace playbench {

/// The town files and rosters that were last opened or saved, newest first.
QStringList recentTowns();

/// A sample is passed over.
void addRecentTown(const QString& path);

} // namespace playbench
