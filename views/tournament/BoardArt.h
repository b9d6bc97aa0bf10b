#pragma once

#include "models/tournament/EveningModel.h"

#include <QPainter>

/// The pictures of a tournament evening. Each fills `area`, on the arena's dark background.
namespace playbench {

/// The background and the caption. Returns the area that is left under them.
QRectF drawBoardFrame(QPainter& painter, const QRectF& area, const Caption& caption);

/// Those of this step, who appear one by one as `progress` goes from 0 to 1; and those who are
/// absent.
void drawEntrants(QPainter& painter, const QRectF& area, const TournamentModel& tournament,
                  const EveningStep& step, qreal progress);

/// As many rows as fit. Each is `progress` of the way from its place in `before`.
void drawLeagueTable(QPainter& painter, const QRectF& area, const EveningModel& evening,
                     const EveningModel::Table& before, qreal progress);

void drawBracket(QPainter& painter, const QRectF& area, const EveningModel& evening);

/// With the honours beside it. The steps rise with `progress`, the champion's last.
void drawPodium(QPainter& painter, const QRectF& area, const TournamentModel& tournament, const std::vector<Honour>& honours, qreal progress);

} // namespace playbench
