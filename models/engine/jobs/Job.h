#pragma once

#include "models/engine/jobs/Runner.h"
#include "rules/work/Heartbeat.h"

#include <memory>

namespace playbench {

/// Background work that builds up a `Result`. It starts when created and stops when destroyed.
template <typename Result>
class Job : public Runner {
public:
    using Merge = std::function<void(Result&)>;
    using Worker = std::function<Merge(Chunk, const JobControl&)>;

    Job(Plan plan, Result initial, std::function<Worker()> makeWorker)
        : Job(std::make_shared<Result>(std::move(initial)), plan, std::move(makeWorker)) {}

    /// Returns a copy of the result so far. Pages poll this, since no signal is sent per item.
    Result snapshot() const {
        const auto guard = lock();
        return *m_result;
    }

private:
    // The workers share the result, because the threads outlive this class's members.
    Job(std::shared_ptr<Result> result, Plan plan, std::function<Worker()> makeWorker)
        : Runner(plan,
                 [result, make = std::move(makeWorker)]() -> Runner::Worker {
                     return [result, worker = make()](Chunk chunk, const JobControl& control) {
                         return [result, merge = worker(chunk, control)] { merge(*result); };
                     };
                 }),
          m_result(std::move(result)) {}

    std::shared_ptr<Result> m_result;
};

/// Starts a job of one item, for a single computation that must not block the GUI thread.
template <typename Result>
std::unique_ptr<Job<Result>> startTask(const std::function<Result(const JobControl&)>& compute) {
    return std::make_unique<Job<Result>>(Runner::Plan{.items = 1}, Result{}, [compute] {
        return [compute](Chunk /*chunk*/, const JobControl& control) {
            return [value = compute(control)](Result& result) { result = value; };
        };
    });
}

/// Thrown out of long work when its job is stopped. The runner expects it, and reports nothing.
class Stopped : public std::exception {};

/// Returns a callback that blocks while the job is paused, and throws Stopped once it is stopped.
inline Heartbeat heartbeatOf(const JobControl& control) {
    return [&control] {
        if (!control.shouldContinue()) {
            throw Stopped();
        }
    };
}

} // namespace playbench
