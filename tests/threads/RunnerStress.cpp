// Drives the job runner from several threads at once. It uses no event loop, since
// ThreadSanitizer cannot see inside Qt and reports every queued signal.

#include "models/engine/jobs/Job.h"

#include <algorithm>
#include <iostream>
#include <ranges>

namespace playbench::test {
namespace {

using namespace std::chrono_literals;
using Items = std::vector<std::uint64_t>;

void insist(bool held, const char* what) {
    if (!held) {
        std::cerr << "FAIL: " << what << '\n';
        std::_Exit(1);
    }
}

/// How many items the workers of the current job have been given. Relaxed access adds no ordering
/// that could hide a race.
std::atomic<std::uint64_t> begunItems = 0;

std::uint64_t begun() {
    return begunItems.load(std::memory_order_relaxed);
}

std::unique_ptr<Job<Items>> startListing(Runner::Plan plan, std::uint64_t failAt = unlimited) {
    begunItems = 0;
    return std::make_unique<Job<Items>>(plan, Items(), [failAt] {
        return [failAt](Chunk chunk, const JobControl& control) {
            begunItems.fetch_add(chunk.count, std::memory_order_relaxed);
            Items listed;
            for (std::uint64_t item = chunk.first; item < chunk.end() && control.shouldContinue();
                 ++item) {
                if (item == failAt) {
                    throw std::runtime_error("planned");
                }
                listed.push_back(item);
            }
            return [listed](Items& all) { all.insert(all.end(), listed.begin(), listed.end()); };
        };
    });
}

bool isBeginning(const Items& items) {
    return std::ranges::equal(items, std::views::iota(std::size_t{0}, items.size()));
}

/// Does what a page does, until told to stop.
std::jthread watch(const Job<Items>& job) {
    return std::jthread([&job](const std::stop_token& token) {
        while (!token.stop_requested()) {
            const bool wasFinished = job.isFinished();
            const std::uint64_t begunBefore = begun();
            const std::uint64_t before = job.done();
            const Items seen = job.snapshot();
            insist(isBeginning(seen), "a snapshot is the first so many items");
            insist(before <= seen.size() && seen.size() <= begun(), "the counts agree");
            std::this_thread::sleep_for(200us);
            insist(!wasFinished || (begun() == begunBefore && job.done() == before),
                   "a finished job is idle");
        }
    });
}

void awaitEnd(const Runner& job) {
    insist(job.waitFor(120s), "the job ends");
}

void pausedAndSlowedToTheEnd(unsigned threads) {
    const auto job =
        startListing({.items = 2000, .largestChunk = 16, .threads = threads, .allowed = 0});
    const std::jthread watcher = watch(*job);
    const std::jthread pauser([&] {
        for (int time = 0; time < 20; ++time) {
            job->pause();
            std::this_thread::sleep_for(100us);
            job->resume();
        }
    });
    for (std::uint64_t allowed = 100; allowed <= job->items(); allowed += 100) {
        job->allow(allowed);
        std::this_thread::sleep_for(100us);
        insist(begun() <= allowed, "a job goes only as far as allowed");
    }
    awaitEnd(*job);
    insist(job->snapshot().size() == job->items(), "every item is done");
}

void stoppedMidway(unsigned threads, std::chrono::microseconds after) {
    const auto job = startListing({.items = unlimited - 1, .largestChunk = 8, .threads = threads});
    const std::jthread watcher = watch(*job);
    std::this_thread::sleep_for(after);
    const std::jthread pauser([&] { job->pause(); });
    job->stop();
    awaitEnd(*job);
    insist(job->snapshot().size() == job->done(), "a stopped job keeps what it counted");
}

void failed(unsigned threads) {
    const auto job = startListing({.items = 2000, .largestChunk = 8, .threads = threads}, 500);
    const std::jthread watcher = watch(*job);
    awaitEnd(*job);
    insist(job->failure() && job->done() <= 500, "a failure ends the job");
}

void destroyedMidway(unsigned threads, std::chrono::microseconds after, bool paused) {
    const auto job = startListing({.items = unlimited - 1, .largestChunk = 8, .threads = threads});
    std::this_thread::sleep_for(after);
    if (paused) {
        job->pause();
    }
}

} // namespace
} // namespace playbench::test

int main() { // NOLINT(bugprone-exception-escape): the runner catches the planned failure
    using namespace playbench::test;
    for (unsigned round = 0; round < 40; ++round) {
        const unsigned threads = 1 + (round % 8);
        pausedAndSlowedToTheEnd(threads);
        stoppedMidway(threads, round * 50us);
        failed(threads);
        destroyedMidway(threads, round * 50us, round % 3 == 0);
    }
}
