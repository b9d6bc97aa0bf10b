#pragma once

#include "models/engine/jobs/Runner.h"
#include "models/town/RecordedRun.h"

namespace playbench {

/// The run of a town that was read from a file. A script that fails becomes one of its faults.
/// Throws InputError.
RecordedRun startOpenedTown(std::shared_ptr<const Town> town, Seed seed, const JobControl& control);

/// The run of a town that was made from that of `before`. Only a script that was at fault already
/// may fail, so an edit can never break a working town. Throws InputError.
RecordedRun startEditedTown(std::shared_ptr<const Town> town, const RecordedRun& before,
                            const JobControl& control);

} // namespace playbench
