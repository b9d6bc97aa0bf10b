#pragma once

#include "models/tournament/TournamentModel.h"

namespace playbench {

/// A finished tournament as one web page that needs no other file. It has the names as they are
/// shown, and `picture`, a PNG, at its top.
QByteArray resultPage(const TournamentModel& tournament, const QByteArray& picture);

} // namespace playbench
