#pragma once

#include "models/tournament/TournamentEveningModel.h"

#include <QPainter>

/// Functions that draw the screens of a tournament evening into `area`, on a dark background.
namespace playbench {

/// Draws the background and the caption, and returns the area left below the caption.
QRectF drawBoardFrame(QPainter& painter, const QRectF& area, const Caption& caption);

/// Draws the step's entrants, who fade in one by one as `progress` goes from 0 to 1, and a note on
/// those who cannot play.
void drawEntrants(QPainter& painter, const QRectF& area, const TournamentModel& tournament,
                  const TournamentStep& step, qreal progress);

/// Draws as many rows of the standings as fit. As `progress` goes from 0 to 1, each row slides from
/// its place in `before` to its new place.
void drawLeagueTable(QPainter& painter, const QRectF& area, const TournamentEveningModel& evening,
                     const TournamentEveningModel::Table& before, qreal progress);

/// Draws the playoff bracket, with only the results revealed so far.
void drawBracket(QPainter& painter, const QRectF& area, const TournamentEveningModel& evening);

/// Draws the podium with the honours beside it. The steps rise as `progress` goes from 0 to 1, the
/// champion's last.
void drawPodium(QPainter& painter, const QRectF& area, const TournamentModel& tournament,
                const std::vector<Honour>& honours, qreal progress);

} // namespace playbench
