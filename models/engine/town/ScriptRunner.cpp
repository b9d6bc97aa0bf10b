#include "models/engine/town/ScriptRunner.h"

#include "models/engine/files/Places.h"
#include "models/engine/process/Process.h"
#include "models/engine/text/RulesText.h"
#include "models/engine/town/ScriptWorker.h"
#include "models/platform/Platform.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <numeric>

namespace playbench {
namespace {

using Pairs = std::vector<std::uint32_t>; // each is held * baskets + offered, as in a VerdictTable

constexpr std::chrono::seconds scriptTimeCap{60};

Launch workerLaunch() {
    // In a test, this program is not playbench, but is in the same folder as it.
    const QString beside = besideProgram("playbench" + platform::conventions().programSuffix);
    return {.program = beside.isEmpty() ? ownProgram() : beside,
            .arguments = {scriptWorkerCommand},
            .memoryCap = unlimited}; // the worker sets its own cap, after the JS engine starts
}

Pairs pairsToAskAgain(std::size_t baskets) {
    constexpr std::size_t mostAskedAgain = 1000;
    Pairs pairs(baskets * baskets);
    std::iota(pairs.begin(), pairs.end(), 0U);
    Random(0, Stream::ScriptSpotCheck).shuffle<std::uint32_t>(pairs);
    pairs.resize(std::min(pairs.size(), mostAskedAgain));
    return pairs;
}

/// One child process that runs one preference script.
class ScriptSession {
public:
    ScriptSession(const Preference& preference, std::span<const Basket> baskets, const Pairs& again,
                  const JobControl& control)
        : m_preference(preference), m_baskets(baskets), m_control(control) {
        QJsonArray basketList;
        for (const Basket& basket : baskets) {
            basketList << QJsonObject{{"count", basket.count()},
                                      {"fruit", isAppleBasket(basket) ? "apples" : "oranges"},
                                      {"colour", QString::fromStdString(basket.colour())}};
        }
        QJsonArray pairList;
        for (const std::uint32_t pair : again) {
            pairList << static_cast<qint64>(pair);
        }
        const QJsonObject request{{"script", QString::fromStdString(preference.script)},
                                  {"baskets", basketList},
                                  {"again", pairList}};
        m_process.send(QJsonDocument(request).toJson());
        m_process.closeInput();
    }

    /// Reads the worker's next line, which has a verdict on each of `pairs`. Throws ScriptError.
    VerdictTable read(const Pairs& pairs) {
        const auto reading =
            m_process.readLine(m_deadline - std::chrono::steady_clock::now(), m_control);
        if (reading.kind == Process::Reading::Kind::Timeout) {
            fail("took more than " + counted(scriptTimeCap.count(), "second") + " in all", pairs);
        }
        if (reading.kind != Process::Reading::Kind::Line) {
            fail("could not be run: its process " + m_process.exitDescription(), pairs);
        }
        const std::string_view digits =
            reading.line.substr(0, reading.line.find_first_not_of("0123"));
        if (digits.size() != pairs.size() || digits != reading.line) {
            const QByteArray report = QByteArray::fromStdString(std::string(reading.line));
            const QJsonDocument fault = QJsonDocument::fromJson(report.sliced(std::ssize(digits)));
            fail(fault["cause"].toString("could not be run").toStdString(),
                 std::span(pairs).subspan(std::min(digits.size(), pairs.size())),
                 fault["line"].toInt());
        }
        VerdictTable verdicts;
        for (const char digit : digits) {
            verdicts.push_back(static_cast<Verdict>(digit - '0'));
        }
        return verdicts;
    }

    /// Throws a ScriptError that names the first pair of baskets in `unanswered`.
    [[noreturn]] void fail(const std::string& cause, std::span<const std::uint32_t> unanswered,
                           int line = 0) const {
        std::string message = line > 0 ? "Line " + std::to_string(line) + " of " : "The script ";
        message += inQuotes(m_preference.name);
        if (!unanswered.empty()) {
            message += ", offered " + m_baskets[unanswered[0] % m_baskets.size()].describe() +
                       " while holding " + m_baskets[unanswered[0] / m_baskets.size()].describe() +
                       ",";
        }
        throw ScriptError(message + " " + cause + (cause.ends_with('.') ? "" : "."), line);
    }

private:
    const Preference& m_preference;
    std::span<const Basket> m_baskets;
    const JobControl& m_control;
    Process m_process{workerLaunch()};
    std::chrono::steady_clock::time_point m_deadline =
        std::chrono::steady_clock::now() + scriptTimeCap;
};

} // namespace

VerdictTable runScript(const Preference& preference, std::span<const Basket> baskets,
                       const JobControl& control) {
    const Pairs again = pairsToAskAgain(baskets.size());
    ScriptSession session(preference, baskets, again, control);
    session.read({});

    VerdictTable table;
    for (Pairs row(baskets.size()); table.size() < baskets.size() * baskets.size();) {
        std::iota(row.begin(), row.end(), static_cast<std::uint32_t>(table.size()));
        std::ranges::copy(session.read(row), std::back_inserter(table));
    }
    const VerdictTable second = session.read(again);
    for (std::size_t i = 0; i < again.size(); ++i) {
        if (second[i] != table[again[i]]) {
            session.fail("said " + std::string(toText(table[again[i]])) + " the first time and " +
                             std::string(toText(second[i])) +
                             " the second. A verdict must depend on the two baskets alone",
                         std::span(again).subspan(i));
        }
    }
    return table;
}

std::string scriptOf(const Preference& preference) {
    QFile builtInScript(":/preferences/" + QString::fromStdString(preference.name) + ".js");
    return preference.isScripted() || !builtInScript.open(QIODevice::ReadOnly)
               ? preference.script
               : builtInScript.readAll().toStdString();
}

} // namespace playbench
