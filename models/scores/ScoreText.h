#pragma once

#include "models/engine/scores/GameRecords.h"

#include <QStringList>

namespace playbench {

/// Returns a score's cells for the table of best scores, without the rank and the date.
QStringList figuresOf(const BalloonScore& game);
QStringList figuresOf(const MemoryScore& game);

/// Returns the column titles for figuresOf(). Only the argument's type matters.
QStringList figureTitlesOf(const BalloonScore& game);
QStringList figureTitlesOf(const MemoryScore& game);

/// Formats a time briefly: "14:05" for today, "25 Dec" for this year, and otherwise "Dec 2024".
QString whenText(const QDateTime& moment, QDate today = QDate::currentDate());

/// Returns the share of presses that popped a balloon, as "85%", or a dash if there were no
/// presses.
QString accuracyText(const BalloonScore& game);

} // namespace playbench
