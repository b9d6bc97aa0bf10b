#include "app/commands/Waiting.h"

#include "models/platform/Platform.h"
#include "rules/text/Text.h"

#include <iostream>

namespace playbench {
namespace {

std::atomic<bool> interrupted = false;

std::string progressText(const Runner& job, const char* items) {
    return withCommas(job.done()) + " of " + withCommas(job.items()) + " " + items;
}

} // namespace

void catchInterrupts() {
    platform::onInterrupt([] { interrupted = true; });
}

bool isInterrupted() {
    return interrupted;
}

void stopIfInterrupted() {
    if (interrupted) {
        throw std::runtime_error("Interrupted.");
    }
}

bool awaitUnlessInterrupted(Runner& job, const char* items) {
    using namespace std::chrono_literals;
    catchInterrupts();

    const bool onTerminal = platform::isTerminal(stderr);
    std::string shown; // the text only grows, so each one overwrites the last
    while (!job.waitFor(100ms)) {
        if (interrupted) {
            job.stop();
        } else if (onTerminal) {
            shown = progressText(job, items);
            std::cerr << '\r' << shown;
        }
    }
    if (!shown.empty()) {
        // Erase the progress, and two more characters for any "^C".
        std::cerr << '\r' + std::string(shown.size() + 2, ' ') + '\r';
    }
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
