#pragma once

#include "models/engine/scores/GameRecords.h"

namespace playbench {

/// Returns the game as JSON, such as
/// {"players": "alone", "seed": 7, "cards": [["Burnymon", "Bo"], …], "flips": [0, 3, …]}
QString gameToJson(const UnfinishedGame& game);

/// Parses text that gameToJson() wrote, or throws InputError if it has another shape. The flips are
/// not checked against the rules.
UnfinishedGame gameFromJson(const QString& json);

} // namespace playbench
