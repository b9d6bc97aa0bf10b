#pragma once

#include "models/tournament/TournamentModel.h"

namespace playbench {

/// Returns a finished tournament as self-contained HTML, using the players' displayed names.
/// `picture` is a PNG to embed at the top.
QByteArray resultPage(const TournamentModel& tournament, const QByteArray& picture);

} // namespace playbench
