#pragma once

#include "models/engine/scores/GameRecords.h"

#include <QStringList>

namespace playbench {

/// What a table of the best shows of a game, and the titles of those columns.
QStringList figuresOf(const BalloonScore& game);
QStringList figuresOf(const MemoryScore& game);
QStringList figureTitlesOf(const BalloonScore& game);
QStringList figureTitlesOf(const MemoryScore& game);

/// As short as can be: "14:05" today, "25 Dec" this year, "Dec 2024" before that.
QString whenText(const QDateTime& moment, QDate today = QDate::currentDate());

/// The share of presses that popped a balloon, as "85%"; a dash when there were none.
QString accuracyText(const BalloonScore& game);

} // namespace playbench
