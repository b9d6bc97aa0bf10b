#include "models/engine/town/ScriptWorker.h"

#include "models/engine/files/FileWalk.h"
#include "models/platform/Launch.h"
#include "models/platform/Platform.h"
#include "rules/text/Text.h"
#include "rules/town/Verdicts.h"

#include <QFile>
#include <QJSEngine>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <array>
#include <atomic>

namespace playbench {
namespace {

constexpr std::uint64_t scriptMemoryCap = 256 * mebibyte;

/// The digits of the output line so far. They are global so that a signal handler can send them.
std::array<char, maxTabledBaskets> answerDigits;
std::atomic<std::size_t> answerLength = 0;

/// Writes the pending digits, any `fault` and a newline, so that the reader never has to wait for
/// this process to exit. Safe in a signal handler.
void sendAnswer(std::string_view fault = {}) {
    const std::string_view digits(answerDigits.data(), answerLength.exchange(0));
    for (const std::string_view part : {digits, fault, std::string_view("\n")}) {
        if (!platform::writeUnbuffered(part)) {
            std::_Exit(1);
        }
    }
}

[[noreturn]] void quitWithFault(std::string_view report) {
    sendAnswer(report);
    std::_Exit(0);
}

void reportOverrun(platform::Overrun overrun) {
    switch (overrun) {
    case platform::Overrun::Time:
        return sendAnswer(R"({"cause": "ran out of time. Look for a loop that never ends"})");
    case platform::Overrun::MemoryFilling:
        return sendAnswer(R"({"cause": "was running out of memory. Look for an array or a text )"
                          R"(that never stops growing"})");
    case platform::Overrun::Memory:
        return sendAnswer(R"({"cause": "ran out of memory. A script may use 256 MiB"})");
    }
}

/// Gives the script one more second. It is CPU time, so a busy machine cannot time out a good
/// script.
void allowAnotherSecond() {
    platform::allowProcessorTime(std::chrono::seconds(1));
}

void quitIfFault(const QJSValue& result) {
    if (result.isObject() && !result.isCallable()) {
        const QJsonObject fault{{"cause", result.property("cause").toString().left(400)},
                                {"line", result.property("line").toInt()}};
        quitWithFault(QJsonDocument(fault).toJson(QJsonDocument::Compact).toStdString());
    }
}

/// The script's value is that of its last expression, so helpers can come before the function.
QJSValue loadScript(QJSEngine& engine, const QJSValue& harness, const QString& script) {
    QStringList thrown;
    QJSValue value = engine.evaluate("'use strict'; " + script, "preference", 1, &thrown);
    // "function (offered, held) {…}" is an expression only inside brackets.
    if (value.errorType() == QJSValue::SyntaxError || value.isString() || value.isUndefined()) {
        if (QJSValue inBrackets = engine.evaluate("'use strict'; (" + script + "\n)", "preference");
            inBrackets.isCallable()) {
            return inBrackets;
        }
    }
    if (!value.isCallable()) {
        const bool threw = value.isError() || !thrown.isEmpty();
        quitIfFault(harness.property(threw ? "thrown" : "noFunction").call({value}));
    }
    return value;
}

} // namespace

void serveScript() try {
    QFile input;
    const QJsonDocument request = QJsonDocument::fromJson(
        input.open(stdin, QIODevice::ReadOnly) ? input.readAll() : QByteArray());
    const QJsonArray basketList = request["baskets"].toArray();
    const QJsonArray again = request["again"].toArray();
    if (basketList.isEmpty() ||
        std::max(basketList.size(), again.size()) > std::ssize(answerDigits)) {
        throw InputError("This command is for Playbench's own use.");
    }

    // Otherwise Qt 6.8 collects garbage in small steps, too slowly to stay under the memory cap.
    qputenv("QV4_GC_TIMELIMIT", "0");
    QJSEngine engine;
    const QJSValue harness = engine.evaluate(readWholeFile(":/preferences/harness.js"), "harness");
    QJSValueList baskets;
    for (const auto& basket : basketList) {
        baskets << harness.property("freeze").call({engine.toScriptValue(basket.toObject())});
    }
    const QJSValue ask = harness.property("ask");

    // QJSEngine can be interrupted in neither a tail call nor an allocation.
    platform::haltOnOverrun(scriptMemoryCap, reportOverrun);
    allowAnotherSecond();
    const QJSValue valuation = loadScript(engine, harness, request["script"].toString());
    const auto answer = [&](qsizetype pair) {
        const QJSValue verdict = ask.call(
            {valuation, baskets.at(pair % baskets.size()), baskets.at(pair / baskets.size())});
        quitIfFault(verdict);
        answerDigits.at(answerLength) = static_cast<char>('0' + verdict.toInt());
        ++answerLength;
    };
    for (qsizetype pair = 0; pair < baskets.size() * baskets.size(); ++pair) {
        if (pair % baskets.size() == 0) {
            sendAnswer();
            allowAnotherSecond();
        }
        answer(pair);
    }
    sendAnswer();
    allowAnotherSecond();
    for (const auto& pair : again) {
        answer(pair.toInt());
    }
    sendAnswer();
} catch (const std::bad_alloc&) {
    reportOverrun(platform::Overrun::Memory);
}

} // namespace playbench
