#include "app/commands/CommandList.h"
#include "app/commands/Console.h"
#include "app/commands/Waiting.h"
#include "app/commands/town/TownOptions.h"
#include "models/engine/text/Wording.h"
#include "models/engine/town/Sweep.h"
#include "rules/text/Text.h"

#include <QJsonArray>

namespace playbench {
namespace {

class SweepCommand : public Command {
public:
    About about() const override {
        return {"sweep", "Run many towns, varying one setting, and compare how they end",
                "playbench sweep --vary houses --values 0..24:3 --replicates 50 --csv runs.csv"};
    }

    std::vector<Option> options() override {
        std::vector<Option> all{
            {"--vary", Option::Kind::Value, "WHAT",
             "kids, houses, rounds, or a preference's name for its percentage of the kids "
             "(default houses)",
             [this](const std::string& text) { readVaried(text); }},
            {"--values", Option::Kind::Value, "LIST",
             "Such as 8,16,32, or 0..100:25 for a range with a step",
             [this](const std::string& text) { m_values = text; }},
            numberOption("--replicates", "Runs of each value, each on a seed of its own",
                         replicatesRange, m_sweep.replicates)};
        std::ranges::move(m_town.options(), std::back_inserter(all));
        all.insert(all.end(),
                   {threadsOption("Threads to run on", m_threads), jsonOption(m_output.json),
                    csvOption("every run", m_output.csvPath)});
        return all;
    }

    void run() override {
        if (const std::string flag = "--" + variedName(); m_town.given.contains(flag)) {
            throw InputError(flag + " is what this sweep varies. Give its values with --values, "
                                    "or choose another setting with --vary.");
        }
        m_sweep.town = m_town.settings;
        if (m_sweep.varied == Varied::Mix) {
            m_sweep.town.mix = PreferenceMix{m_mixed};
        }
        m_sweep.threads = static_cast<unsigned>(m_threads);
        try {
            m_sweep.values = parseSweepValues(
                m_sweep.varied, m_values.value_or(std::string(usualSweepValues(m_sweep.varied))));
        } catch (const InputError& error) {
            throw InputError(std::string("--values: ") + error.what());
        }
        m_output.open();
        const auto job = startSweep(m_sweep);
        await(*job, "runs");
        const SweepRuns runs = job->snapshot();
        m_output.deliver(textOf(runs), jsonOf(runs),
                         [&](OutputFile& file) { writeSweep(file, m_sweep, runs); });
    }

private:
    const std::string& variedName() const {
        return variedNames().at(static_cast<std::size_t>(m_sweep.varied));
    }

    QString variedTitle() const {
        return qString(m_sweep.varied == Varied::Mix ? "% " + builtInPreferences()[m_mixed].name
                                                     : variedName());
    }

    void readVaried(const std::string& text) {
        constexpr auto settings = static_cast<std::ptrdiff_t>(Varied::Mix);
        std::vector<std::string> names(variedNames().begin(), variedNames().begin() + settings);
        std::ranges::transform(builtInPreferences(), std::back_inserter(names), &Preference::name);
        const auto index = std::ranges::find(names, lowerCase(text)) - names.begin();
        if (index == std::ssize(names)) {
            throw InputError("Cannot vary " + inQuotes(text) + "." + didYouMean(text, names) +
                             " Choose one of " + joinWords(names, ", ") + ".");
        }
        m_sweep.varied = static_cast<Varied>(std::min(index, settings));
        m_mixed = static_cast<PreferenceId>(std::max<std::ptrdiff_t>(0, index - settings));
    }

    QStringList textOf(const SweepRuns& runs) const {
        constexpr int width = 16;
        const qsizetype firstWidth = std::max<qsizetype>(variedTitle().size(), 13);
        QStringList rows{variedTitle().rightJustified(firstWidth)};
        for (const std::uint64_t value : m_sweep.values) {
            rows << countText(value).rightJustified(firstWidth);
        }
        for (const SweepMeasure& measure : std::span(sweepMeasures()).first(wholeTownMeasures)) {
            rows[0] += qString(measure.key).rightJustified(width);
            const auto points = sweepPoints(m_sweep, runs, measure);
            for (qsizetype row = 1; const std::uint64_t value : m_sweep.values) {
                const auto point = std::ranges::find(points, value, &SweepPoint::value);
                rows[row++] +=
                    (point == points.end() ? "-" : meanText(*point)).rightJustified(width);
            }
        }
        return QStringList{QString("%1, %2 of each value, seed %3")
                               .arg(countText(runs.size(), "run"), countText(m_sweep.replicates),
                                    QString::number(m_sweep.town.seed)),
                           "Means, with the margin of the 95% interval:", ""} +
               rows;
    }

    QJsonObject jsonOf(const SweepRuns& runs) const {
        std::map<std::uint64_t, QJsonObject> byValue;
        for (const SweepMeasure& measure : sweepMeasures()) {
            for (const SweepPoint& point : sweepPoints(m_sweep, runs, measure)) {
                const QJsonValue interval = point.margin ? QJsonArray{point.mean - *point.margin,
                                                                      point.mean + *point.margin}
                                                         : QJsonValue();
                byValue[point.value][qString(measure.key)] =
                    QJsonObject{{"mean", point.mean}, {"interval", interval}};
            }
        }
        QJsonArray points;
        for (auto& [value, point] : byValue) {
            point["value"] = jsonCount(value);
            points << point;
        }
        return {{"seed", jsonCount(m_sweep.town.seed)},
                {"vary", variedTitle().remove("% ")},
                {"replicates", jsonCount(m_sweep.replicates)},
                {"runs", jsonCount(runs.size())},
                {"points", points}};
    }

    TownOptions m_town;
    SweepSettings m_sweep;
    PreferenceId m_mixed = 0;
    std::optional<std::string> m_values;
    std::uint64_t m_threads = allCores();
    Output m_output;
};

} // namespace

std::unique_ptr<Command> makeSweepCommand() {
    return std::make_unique<SweepCommand>();
}

} // namespace playbench
