#include "app/commands/Console.h"

#include "rules/text/Text.h"

#include <QElapsedTimer>
#include <QJsonDocument>

#include <csignal>
#include <iostream>
#include <unistd.h>

namespace playbench {
namespace {

std::atomic<bool> interrupted = false;

/// From here on, a signal lets the command unwind, so that no process or partial file is left.
void catchInterrupts() {
    for (const int number : {SIGINT, SIGTERM, SIGHUP}) {
        // Under nohup, SIGHUP is ignored on purpose.
        if (std::signal(number, [](int) { interrupted = true; }) == SIG_IGN && number == SIGHUP) {
            std::signal(number, SIG_IGN);
        }
    }
}

} // namespace

void printLine(const QString& text) {
    std::cout << text.toStdString() << '\n';
}

void printJson(const QJsonObject& object) {
    std::cout << QJsonDocument(object).toJson().toStdString();
}

void flushOutput() {
    if (!std::cout.flush()) {
        throw std::system_error(errno, std::generic_category(), "Cannot write standard output");
    }
}

void await(Runner& job, const char* items) {
    using namespace std::chrono_literals;
    constexpr auto clearLine = "\r\x1b[K";
    catchInterrupts();
    const auto progress = [&] {
        return withCommas(job.done()) + " of " + withCommas(job.items()) + " " + items;
    };

    const bool onTerminal = isatty(STDERR_FILENO) != 0;
    bool progressShown = false;
    while (!job.waitFor(100ms)) {
        if (interrupted) {
            job.stop();
        } else if (onTerminal) {
            std::cerr << clearLine << progress();
            progressShown = true;
        }
    }
    std::cerr << (progressShown ? clearLine : "");
    if (interrupted) {
        throw std::runtime_error("Interrupted after " + progress() + ".");
    }
    if (job.failure()) {
        std::rethrow_exception(job.failure());
    }
}

void Output::open() {
    if (json && csvPath == "-") {
        throw InputError("--json and --csv - would share standard output. Give --csv a file name.");
    }
    if (csvPath) {
        catchInterrupts();
        csv.emplace(QString::fromStdString(*csvPath));
    }
}

void Output::deliver(const QStringList& text, const QJsonObject& object,
                     const std::function<void(OutputFile&)>& writeCsv) {
    if (csvPath == "-") {
        std::cerr << (object.contains("seed")
                          ? "Seed " + std::to_string(object["seed"].toInteger()) + "\n"
                          : "");
    } else if (json) {
        printJson(object);
    } else {
        printLine(text.join('\n'));
    }
    if (csv) {
        flushOutput();
        writeCsv(*csv);
        csv->commit();
    }
}

} // namespace playbench
