#include "models/engine/jobs/Runner.h"

#include <QThreadPool>

#include <algorithm>

namespace playbench {
namespace {

/// A chunk is at most this fraction of all before it. However slow an item turns out to be,
/// progress then shows from the start, and early results are fine enough to plot.
constexpr std::uint64_t chunkGrowthDivisor = 32;

/// Bounds the memory of outcomes that wait behind one slow chunk.
constexpr std::size_t waitingPerThread = 16;

} // namespace

bool JobControl::waitWhilePaused() const {
    m_state.wait(State::Paused);
    return !isStopped();
}

Runner::Runner(Plan plan, const std::function<Worker()>& makeWorker) : m_plan(plan) {
    const auto guard = lock();
    const std::uint64_t wanted = std::min<std::uint64_t>(std::max(plan.threads, 1U), plan.items);
    try {
        for (; m_working < wanted; ++m_working) {
            m_threads.emplace_back([this, makeWorker] { work(makeWorker); });
        }
    } catch (const std::system_error&) {
        // Fewer threads give the same result, so only having none is a failure.
        if (m_threads.empty()) {
            throw;
        }
    }
}

Runner::~Runner() {
    stop();
    for (std::thread& thread : m_threads) {
        thread.join();
    }
}

void Runner::pause() {
    change(JobControl::State::Paused);
}
void Runner::resume() {
    change(JobControl::State::Running);
}
void Runner::stop() {
    change(JobControl::State::Stopped);
}

void Runner::change(JobControl::State state) {
    const auto guard = lock();
    if (!m_control.isStopped()) {
        m_control.m_state = state;
        m_control.m_state.notify_all();
        m_changed.notify_all();
    }
}

void Runner::allow(std::uint64_t items) {
    const auto guard = lock();
    m_plan.allowed = items;
    m_changed.notify_all();
}

std::uint64_t Runner::done() const {
    const auto guard = lock();
    return m_done;
}

bool Runner::isFinished() const {
    const auto guard = lock();
    return m_working == 0;
}

bool Runner::waitFor(std::chrono::milliseconds time) const {
    auto guard = lock();
    return m_changed.wait_for(guard, time, [this] { return m_working == 0; });
}

std::exception_ptr Runner::failure() const {
    const auto guard = lock();
    return m_failure;
}

void Runner::work(const std::function<Worker()>& makeWorker) {
    try {
        const Worker worker = makeWorker();
        for (Chunk chunk = claim(); chunk.count > 0 && m_control.shouldContinue();
             chunk = claim()) {
            deliver(chunk, worker(chunk, m_control));
        }
    } catch (...) {
        if (const auto guard = lock(); !m_failure && !m_control.isStopped()) {
            m_failure = std::current_exception();
        }
        stop();
    }
    const auto guard = lock();
    --m_working;
    m_changed.notify_all();
}

Chunk Runner::claim() {
    auto guard = lock();
    const auto nothingLeft = [this] { return m_control.isStopped() || m_begun == m_plan.items; };
    m_changed.wait(guard, [&] {
        return nothingLeft() ||
               (m_begun < m_plan.allowed && m_waiting.size() < waitingPerThread * m_threads.size());
    });
    if (nothingLeft()) {
        return {};
    }
    const std::uint64_t size = std::min(m_begun / chunkGrowthDivisor, m_plan.largestChunk);
    const std::uint64_t room = std::min(m_plan.items, m_plan.allowed) - m_begun;
    const Chunk chunk{m_begun, std::clamp<std::uint64_t>(size, 1, room)};
    m_begun = chunk.end();
    if (nothingLeft()) {
        m_changed.notify_all();
    }
    return chunk;
}

void Runner::deliver(Chunk chunk, Merge merge) {
    const auto guard = lock();
    // After a stop the worker may have given up halfway, so its outcome is not to be trusted.
    if (m_control.isStopped()) {
        return;
    }
    m_waiting.emplace(chunk.first, std::pair(chunk, std::move(merge)));
    while (const auto next = m_waiting.extract(m_done)) {
        next.mapped().second();
        m_done = next.mapped().first.end();
    }
    m_changed.notify_all();
}

void discardJob(std::unique_ptr<Runner> job) {
    if (job && !job->isFinished()) {
        job->stop();
        QThreadPool::globalInstance()->start([stopped = job.release()] { delete stopped; });
    }
}

unsigned allCores() {
    return static_cast<unsigned>(std::max(1, QThread::idealThreadCount()));
}

} // namespace playbench
