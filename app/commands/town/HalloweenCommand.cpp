#include "app/commands/CommandList.h"
#include "app/commands/Console.h"
#include "app/commands/JavaOptions.h"
#include "app/commands/Waiting.h"
#include "app/commands/town/TownOptions.h"
#include "models/engine/code/stages/TownOnStudentCode.h"
#include "models/engine/files/SourceStamps.h"
#include "models/engine/text/Wording.h"
#include "models/engine/town/BestTrades.h"
#include "models/engine/town/Roster.h"

#include <QJsonArray>

namespace playbench {
namespace {

class HalloweenCommand : public Command {
public:
    About about() const override {
        return {"halloween", "Simulate a town of kids who swap baskets of fruit",
                "playbench halloween --kids 1000 --rounds 50 --seed 1 --csv holdings.csv"};
    }

    std::vector<Option> options() override {
        std::vector<Option> all = m_town.options();
        all.insert(all.end(),
                   {switchOption("--best", "Say how many kids an organiser could make better off",
                                 m_findsBest),
                    jsonOption(m_output.json),
                    csvOption("the final holdings", m_output.csvPath),
                    {"--history", Option::Kind::Value, "FILE",
                     "Write a CSV row for each round; - is standard output",
                     [this](const QString& path) {
                         if (hasNoWords(path)) {
                             throw InputError("Give a path, or - for standard output.");
                         }
                         m_historyPath = path;
                     }},
                    pathOption("--code", "PATH",
                               "Let the visitHouse and meetFriend of the Baskets.java "
                               "there decide every encounter",
                               m_work.path),
                    libraryOption(m_work.libraries),
                    jdkOption(),
                    noSandboxOption(m_work.confinement)});
        return all;
    }

    void run() override {
        const auto history = openOutputs();
        const TownSettings settings = m_town.read();
        Simulation start = setUp(settings);
        const auto verdicts = start.verdicts();
        const TownMoment end =
            m_work.path.isEmpty() ? TownMoment{settings.rounds} : runCode(start, settings.rounds);
        const auto job = startTownRun(std::move(start), end, history);
        if (m_findsBest) { // the search runs in parallel with the town, which uses only one thread
            const auto search = startTask<BestTrades>([&](const JobControl& control) {
                return findBestTrades(*verdicts, heartbeatOf(control));
            });
            await(*search, "searches for the best trades");
            m_best = search->snapshot();
        }
        await(*job, "rounds");
        report(verdicts->town(), settings.seed, job->snapshot());
        if (history) {
            history->commit();
        }
    }

private:
    /// Sets up the town in a job, so that Ctrl-C can interrupt a slow script.
    static Simulation setUp(const TownSettings& settings) {
        const auto job = startTask<std::optional<Simulation>>(
            [&](const JobControl& control) { return setUpTown(settings, control); });
        await(*job, "towns set up");
        return *job->snapshot();
    }

    /// Runs the student's code, and makes `start` use that code's coin tosses. Returns the moment
    /// at which the run must end.
    TownMoment runCode(Simulation& start, std::uint64_t rounds) {
        const auto job = startTask<TownMoment>([&](const JobControl& control) {
            StageBuild build = StageCompiler().build(Stage::Baskets, m_work, control);
            if (!build.java) {
                throw inputError(
                    joinLines({build.problem.summary, build.problem.hint, build.problem.detail}));
            }
            m_code = std::make_shared<TownOnStudentCode>(
                start, std::make_shared<StageSession>(std::move(build), control));
            return m_code->decideUpTo({roundsRange.check(rounds)}, control);
        });
        await(*job, "runs of your code");
        start.useCoins(std::bind_front(&TownOnStudentCode::coinAt, m_code));
        return job->snapshot();
    }

    void reportBest(QStringList& text, QJsonObject& json) const {
        const auto& [betterOff, whyUnknown, moves] = m_best;
        json["best_better_off"] = betterOff ? QJsonValue(jsonCount(*betterOff)) : QJsonValue();
        json["best_unknown"] = betterOff ? QJsonValue() : QJsonValue(whyUnknown);
        text << ""
             << (betterOff
                     ? QString("The best trades would leave %1 better off, and none worse off.")
                           .arg(countText(*betterOff, "kid"))
                     : whyUnknown);
    }

    void reportCode(QStringList& text, QJsonObject& json) const {
        const QStringList keys{"house", "one_undecided", "both_undecided"};
        QJsonObject coins;
        text << "" << "Your coin";
        const CoinTally tally = m_code->tally();
        for (int which = 0; const CoinTally::Count& count : tally.counts) {
            coins[keys[which]] = QJsonObject{{"tossed", jsonCount(count.tossed)},
                                             {"swapped", jsonCount(count.swapped)}};
            text << "  " + CoinTally::titleOf(static_cast<CoinTally::Case>(which++)) + ": " +
                        count.text() + (count.isUnfair() ? ". A fair coin swaps 1 in 2." : ".");
        }
        json["coins"] = coins;
        json["difference"] = QJsonValue();
        const std::optional<TownDifference> difference = m_code->difference();
        if (!difference) {
            text << ""
                 << (m_code->unfairCoin()
                         ? "Each result of your code is allowed, but its coin is not fair."
                         : "Each result of your code is one that the rules allow.");
            return;
        }
        const CheckedCall& call = difference->call;
        const QString message =
            joinLines({call.sentence(), call.reason, call.detail,
                       call.place.endsWith(":0") ? QString() : "See " + call.place + '.'});
        const std::uint64_t round = difference->moment.round + 1;
        json["difference"] = QJsonObject{
            {"round", jsonCount(round)}, {"call", difference->function()}, {"message", message}};
        text << ""
             << QString("The run stopped in round %1, where your code differs from the rules:")
                    .arg(countText(round))
             << message;
        if (!call.printed.isEmpty()) {
            text << "It printed:" << call.printed.trimmed();
        }
    }

    /// Opens the output files. Returns the --history file, or null if none was asked for.
    std::shared_ptr<OutputFile> openOutputs() {
        QList<FileRole> others = m_town.files();
        if (!m_work.path.isEmpty()) {
            for (const QString& path : sourceStamps({m_work.path}).keys() + m_work.libraries) {
                others.append({path, "your code"});
            }
        } else if (!m_work.libraries.isEmpty()) {
            throw InputError("--lib is for your own code. Name that with --code.");
        }
        refuseOverwriting({{m_historyPath, "the history"}}, others);
        m_output.isStandardOutputTaken = m_historyPath == "-";
        m_output.open(others << FileRole{m_historyPath, "the history"});
        if (m_historyPath.isEmpty()) {
            return nullptr;
        }
        catchInterrupts();
        return std::make_shared<OutputFile>(m_historyPath);
    }

    void report(const Town& town, Seed seed, const TownResult& end) {
        const TownSummary& summary = end.summary;
        std::size_t nameWidth = 14;
        for (const Preference& preference : town.preferences()) {
            nameWidth = std::max(nameWidth, preference.name.size());
        }
        const auto padded = [&](const QString& name) {
            return name.leftJustified(static_cast<qsizetype>(nameWidth));
        };
        QStringList text{
            QString("%1 and %2, %3, seed %4")
                .arg(countText(town.kidCount(), "kid"), countText(town.houseCount(), "house"),
                     countText(end.counts.rounds, "round"), QString::number(seed)),
            QString("%1 and %2 led to %3.")
                .arg(countText(end.counts.visits, "visit"),
                     countText(end.counts.meetings, "meeting"),
                     countText(end.counts.swaps, "swap")),
            QString("%1 ended better off, and %2 worse off.")
                .arg(countText(summary.betterOff, "kid"), countText(summary.worseOff)),
            settlingText(summary) +
                (summary.settledRound ? ": no basket can change hands any more." : "."),
            "",
            padded("Satisfaction") + "   start     end  change"};
        const auto addRow = [&](const QString& name, TownSummary::Change mean) {
            text << padded(name) +
                        QString::asprintf("%8.3f%8.3f%+8.3f", mean.start, mean.end, mean.change());
        };

        QJsonArray preferences;
        for (std::size_t id = 0; id < summary.byPreference.size(); ++id) {
            if (const auto& mean = summary.byPreference[id]) {
                const QString name = qString(town.preferences()[id].name);
                addRow(name, *mean);
                preferences << QJsonObject{{"name", name},
                                           {"start_satisfaction", mean->start},
                                           {"satisfaction", mean->end}};
            }
        }
        addRow("all kids", summary.satisfaction);
        if (!summary.isExact) {
            text << QString("Satisfaction is estimated from a sample, as there are %1.")
                        .arg(countText(town.baskets().size(), "different basket"));
        }

        QJsonObject json{{"seed", jsonCount(seed)},
                         {"kids", jsonCount(town.kidCount())},
                         {"houses", jsonCount(town.houseCount())},
                         {"rounds", jsonCount(end.counts.rounds)},
                         {"visits", jsonCount(end.counts.visits)},
                         {"meetings", jsonCount(end.counts.meetings)},
                         {"swaps", jsonCount(end.counts.swaps)},
                         {"better_off", jsonCount(summary.betterOff)},
                         {"worse_off", jsonCount(summary.worseOff)},
                         {"start_satisfaction", summary.satisfaction.start},
                         {"satisfaction", summary.satisfaction.end},
                         {"satisfaction_estimated", !summary.isExact},
                         {"settled_round", summary.settledRound
                                               ? QJsonValue(jsonCount(*summary.settledRound))
                                               : QJsonValue()},
                         {"preferences", preferences}};
        if (m_findsBest) {
            reportBest(text, json);
        }
        if (m_code) {
            reportCode(text, json);
        }
        m_output.deliver(text, json,
                         [&](OutputFile& file) { writeRoster(file, town, end.holdings); });
    }

    TownOptions m_town;
    QString m_historyPath;
    bool m_findsBest = false;
    BestTrades m_best;
    OwnWork m_work;
    std::shared_ptr<TownOnStudentCode> m_code;
    Output m_output;
};

} // namespace

std::unique_ptr<Command> makeHalloweenCommand() {
    return std::make_unique<HalloweenCommand>();
}

} // namespace playbench
