#pragma once

#include "models/engine/jobs/Job.h"
#include "models/engine/jobs/Stopping.h"

#include <optional>

namespace playbench {

/// What `compute` returns; or nothing, when it has not ended within `cap` by the clock and is
/// stopped. Throws what it throws, and Stopped.
template <typename Result>
std::optional<Result> withinTimeCap(std::chrono::milliseconds cap, const JobControl& control,
                                    const std::function<Result(const JobControl&)>& compute) {
    // Counted in slices, so that a computer that was asleep has not used the time up.
    constexpr std::chrono::milliseconds slice{20};
    const auto job = startTask<Result>(compute);
    for (; !job->waitFor(slice); cap -= slice) {
        heartbeatOf(control)();
        if (cap <= slice) {
            return std::nullopt;
        }
    }
    if (job->failure()) {
        std::rethrow_exception(job->failure());
    }
    return job->snapshot();
}

} // namespace playbench
