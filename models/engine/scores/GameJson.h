#pragma once

#include "models/engine/scores/GameRecords.h"

namespace playbench {

/// {"players": "alone", "seed": 7, "cards": [["Burnymon", "Bo"], …], "flips": [0, 3, …]}
QString gameToJson(const UnfinishedGame& game);

/// Throws InputError for text of any other shape. Whether the flips are legal is for the rules.
UnfinishedGame gameFromJson(const QString& json);

} // namespace playbench
