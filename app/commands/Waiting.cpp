#include "app/commands/Waiting.h"

#include "rules/text/Text.h"

#include <csignal>
#include <iostream>
#include <unistd.h>

namespace playbench {
namespace {

std::atomic<bool> interrupted = false;

std::string progressText(const Runner& job, const char* items) {
    return withCommas(job.done()) + " of " + withCommas(job.items()) + " " + items;
}

} // namespace

void catchInterrupts() {
    for (const int number : {SIGINT, SIGTERM, SIGHUP}) {
        // Under nohup, SIGHUP is ignored on purpose.
        if (std::signal(number, [](int) { interrupted = true; }) == SIG_IGN && number == SIGHUP) {
            std::signal(number, SIG_IGN);
        }
    }
}

void stopIfInterrupted() {
    if (interrupted) {
        throw std::runtime_error("Interrupted.");
    }
}

bool awaitUnlessInterrupted(Runner& job, const char* items) {
    using namespace std::chrono_literals;
    constexpr auto clearLine = "\r\x1b[K";
    catchInterrupts();

    const bool onTerminal = isatty(STDERR_FILENO) != 0;
    bool progressShown = false;
    while (!job.waitFor(100ms)) {
        if (interrupted) {
            job.stop();
        } else if (onTerminal) {
            std::cerr << clearLine << progressText(job, items);
            progressShown = true;
        }
    }
    std::cerr << (progressShown ? clearLine : "");
    if (job.failure() && !interrupted) {
        std::rethrow_exception(job.failure());
    }
    return !interrupted;
}

void await(Runner& job, const char* items) {
    if (!awaitUnlessInterrupted(job, items)) {
        throw std::runtime_error("Interrupted after " + progressText(job, items) + ".");
    }
}

} // namespace playbench
