#pragma once

#include "models/engine/grading/Assessment.h"
#include "models/engine/grading/MarkingScheme.h"

namespace playbench {

/// Whether a player's rate is worked out exactly at these settings, and so needs no seed.
bool isGradedExactly(const GradingSettings& settings);

/// The "player" and "wins" checks of a compiled player. Throws StartError and Stopped.
Assessment assessPlayer(const JavaBuild& build, const GradingSettings& settings,
                        const JobControl& control);

} // namespace playbench
