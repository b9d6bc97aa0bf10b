#pragma once

#include "models/engine/jobs/Job.h"

namespace playbench {

/// Runs `work`, and stops it after `cap` of wall-clock time. Returns whether it finished. Rethrows
/// an exception from `work`, and throws Stopped.
inline bool finishesWithin(std::chrono::milliseconds cap, const JobControl& control,
                           const std::function<void(const JobControl&)>& work) {
    // Counted in slices, so that a computer that was asleep has not used the time up.
    constexpr std::chrono::milliseconds slice{20};
    const auto job = startTask<bool>([&](const JobControl& capped) {
        work(capped);
        return true;
    });
    for (; !job->waitFor(slice) && cap > slice; cap -= slice) {
        heartbeatOf(control)();
    }
    if (job->failure()) {
        std::rethrow_exception(job->failure());
    }
    return job->snapshot();
}

} // namespace playbench
