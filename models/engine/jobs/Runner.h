#pragma once

#include <atomic>
#include <chrono>
#include <condition_variable>
#include <cstdint>
#include <exception>
#include <functional>
#include <limits>
#include <map>
#include <memory>
#include <mutex>
#include <thread>
#include <vector>

namespace playbench {

/// A range of consecutive work items, such as games or rounds, that one worker does at a time.
struct Chunk {
    std::uint64_t first = 0;
    std::uint64_t count = 0;

    std::uint64_t end() const { return first + count; }
};

/// Tells a worker thread whether its job has been paused or stopped.
class JobControl {
public:
    /// Blocks while the job is paused, and returns false once it is stopped. It is cheap enough to
    /// call after every move.
    bool shouldContinue() const {
        return m_state.load(std::memory_order_relaxed) == State::Running || waitWhilePaused();
    }

    bool isStopped() const { return m_state == State::Stopped; }

private:
    friend class Runner;
    enum class State { Running, Paused, Stopped };

    [[gnu::cold]] bool waitWhilePaused() const;

    std::atomic<State> m_state = State::Running;
};

inline constexpr std::uint64_t unlimited = std::numeric_limits<std::uint64_t>::max();

/// Runs chunks on threads of its own, and merges them in order. So the result is always that of
/// the first `done()` items, whatever the number of threads and whenever it is stopped.
/// Use it through Job, which adds the type of the result.
class Runner {
public:
    /// Adds one chunk's outcome to the result. Runs under the runner's lock.
    using Merge = std::function<void()>;

    /// Computes one chunk. Each worker is made, used and destroyed on one of the job's threads.
    using Worker = std::function<Merge(Chunk, const JobControl&)>;

    /// How many items a job has, and how they are divided among threads.
    struct Plan {
        std::uint64_t items = 0;
        std::uint64_t largestChunk = 1;
        unsigned threads = 1;
        std::uint64_t allowed = unlimited; ///< see allow()
    };

    Runner(Plan plan, const std::function<Worker()>& makeWorker);
    Runner(const Runner&) = delete;
    Runner& operator=(const Runner&) = delete;

    /// Stops, and waits for the threads.
    virtual ~Runner();

    void pause();
    void resume();
    void stop();

    /// Lets the job run only its first `items` items. A page slows a job by raising this gradually.
    void allow(std::uint64_t items);

    /// Returns how many items have been merged into the result.
    std::uint64_t done() const;
    std::uint64_t items() const { return m_plan.items; }

    /// Returns whether all threads have ended, because the job completed, was stopped or failed.
    bool isFinished() const;

    /// Waits up to `time` for the job to finish, and returns whether it has.
    bool waitFor(std::chrono::milliseconds time) const;

    /// Returns the first exception that a worker threw, which stopped the job, or null.
    std::exception_ptr failure() const;

protected:
    std::unique_lock<std::mutex> lock() const { return std::unique_lock(m_mutex); }

private:
    void work(const std::function<Worker()>& makeWorker);
    /// Waits for the next range of items for this thread. It is empty when none are left.
    Chunk claim();
    /// Queues a finished chunk, and merges all that are next in order into the result.
    void deliver(Chunk chunk, Merge merge);
    void change(JobControl::State state);

    Plan m_plan;
    JobControl m_control;
    mutable std::mutex m_mutex;
    mutable std::condition_variable m_changed;
    std::uint64_t m_begun = 0;
    std::uint64_t m_done = 0;
    std::map<std::uint64_t, std::pair<Chunk, Merge>> m_waiting; // chunks finished out of order
    unsigned m_working = 0;
    std::exception_ptr m_failure;
    std::vector<std::thread> m_threads;
};

/// Stops a job and destroys it on another thread, so that the caller does not wait for it. The job
/// must own all that it uses. Null is allowed.
void discardJob(std::unique_ptr<Runner> job);

/// Returns the number of processor cores that this process may use.
unsigned allCores();

} // namespace playbench
