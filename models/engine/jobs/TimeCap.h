#pragma once

#include "models/engine/jobs/Job.h"

namespace playbench {

/// Does `work`, but stops it when it has not ended within `cap` by the clock.
/// Throws what it throws, and Stopped.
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
