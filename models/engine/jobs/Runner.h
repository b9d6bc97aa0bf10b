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

/// A stretch of numbered items: games, rounds, towers.
struct Chunk {
    std::uint64_t first = 0;
    std::uint64_t count = 0;

    std::uint64_t end() const { return first + count; }
};

/// How a worker hears of pause and stop.
class JobControl {
public:
    /// Cheap enough to ask after every move. Waits while paused; false once stopped.
    bool shouldContinue() const {
        return m_state.load(std::memory_order_relaxed) == State::Running || waitOutPause();
    }

    bool isStopped() const { return m_state == State::Stopped; }

private:
    friend class Runner;
    enum class State { Running, Paused, Stopped };

    [[gnu::cold]] bool waitOutPause() const;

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

    /// Made, used and destroyed on one thread, which lasts as long as the job.
    using Worker = std::function<Merge(Chunk, const JobControl&)>;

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

    /// Lets the job go as far as `items` and no further, which is how a page slows it down.
    void allow(std::uint64_t items);

    /// Items merged so far, and items handed out to workers.
    std::uint64_t done() const;
    std::uint64_t begun() const;
    std::uint64_t items() const { return m_plan.items; }

    /// Every thread has left: all is done, or the job was stopped, or it failed.
    bool isFinished() const;

    /// Nothing more will happen until the job is allowed further.
    bool isIdle() const;

    /// Returns isFinished().
    bool waitFor(std::chrono::milliseconds time) const;

    /// The first exception that a worker threw, if any. It stopped the job.
    std::exception_ptr failure() const;

protected:
    std::unique_lock<std::mutex> lock() const { return std::unique_lock(m_mutex); }

private:
    void work(const std::function<Worker()>& makeWorker);
    Chunk claim();
    void deliver(Chunk chunk, Merge merge);
    void change(JobControl::State state);

    Plan m_plan;
    JobControl m_control;
    mutable std::mutex m_mutex;
    mutable std::condition_variable m_changed;
    std::uint64_t m_begun = 0;
    std::uint64_t m_done = 0;
    std::map<std::uint64_t, std::pair<Chunk, Merge>> m_waiting; // finished out of turn
    unsigned m_working = 0;
    std::exception_ptr m_failure;
    std::vector<std::thread> m_threads;
};

/// Stops a job and destroys it on another thread, so that the caller does not wait for it. The job
/// must own all that it uses. Null is allowed.
void discardJob(std::unique_ptr<Runner> job);

/// The cores that this process may use.
unsigned allCores();

} // namespace playbench
