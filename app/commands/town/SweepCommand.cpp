#include "app/commands/CommandList.h"
#include "app/commands/Console.h"
#include "app/commands/Waiting.h"
#include "app/commands/town/TownOptions.h"
#include "models/engine/text/Wording.h"
#include "models/engine/town/Sweep.h"

#include <QJsonArray>

namespace playbench {
namespace {

/// The two flags that describe one sweep axis: the setting to vary, and its values.
struct AxisFlags {
    QString nameFlag;
    QString valuesFlag;
    std::optional<QString> name = std::nullopt;
    std::optional<QString> values = std::nullopt;

    Option nameOption(QString help) {
        return {nameFlag, Option::Kind::Value, "WHAT", std::move(help),
                [this](const QString& text) { name = text; }};
    }

    Option valuesOption(QString help) {
        return {valuesFlag, Option::Kind::Value, "LIST", std::move(help),
                [this](const QString& text) { values = text; }};
    }

    SweepAxis read(const TownSettings& town, const TownOptions& flags) const {
        SweepAxis axis;
        QString atFault = nameFlag;
        try {
            axis =
                parseSweepAxis(name.value_or(town.own ? "rounds" : "houses"), town.preferences());
            atFault = valuesFlag;
            axis.values =
                parseSweepValues(axis.varied, values.value_or(defaultSweepValues(axis.varied)));
        } catch (const InputError& error) {
            throw inputError(atFault + ": " + messageOf(error));
        }
        if (const QString flag = "--" + axis.name(town.preferences());
            axis.varied != Varied::Mix && flags.isGiven(flag)) {
            throw inputError(flag + " is what this sweep varies. Give its values with " +
                             valuesFlag + ", or choose another setting with " + nameFlag + ".");
        }
        return axis;
    }
};

class SweepCommand : public Command {
public:
    About about() const override {
        return {"sweep", "Run many towns, varying one or two settings, and compare how they end",
                "playbench sweep --vary houses --values 0..24:3 --replicates 50 --csv runs.csv"};
    }

    std::vector<Option> options() override {
        std::vector<Option> all{
            m_axis.nameOption(
                "kids, houses, rounds, or a preference's name for the percentage of kids "
                "who have it (default houses; with a FILE, rounds)"),
            m_axis.valuesOption("Such as 8,16,32, or 0..100:25 for a range with a step"),
            m_by.nameOption("A second setting to vary; there is a point for each pair of values"),
            m_by.valuesOption("The values of that setting"),
            numberOption("--replicates", "Runs of each value, each on a seed of its own",
                         replicatesRange, m_sweep.replicates),
            switchOption("--best", "Also measure the best trades, as best_better_off",
                         m_sweep.findsBest)};
        std::ranges::move(m_town.options(), std::back_inserter(all));
        all.insert(all.end(),
                   {threadsOption("Threads to run on", m_threads), jsonOption(m_output.json),
                    csvOption("every run", m_output.csvPath)});
        return all;
    }

    void run() override {
        if (m_by.values && !m_by.name) {
            throw InputError("--by-values needs --by, which says what to vary.");
        }
        m_output.open(m_town.files());
        m_sweep.town = m_town.read();
        m_sweep.axis = m_axis.read(m_sweep.town, m_town);
        m_sweep.by = m_by.name ? std::optional(m_by.read(m_sweep.town, m_town)) : std::nullopt;
        m_sweep.threads = static_cast<unsigned>(m_threads);
        if (m_sweep.town.own && (m_sweep.axis.varied != Varied::Rounds || m_sweep.by)) {
            throw InputError("A town from a file is run as it is, so only the rounds can vary.");
        }
        m_sweep.check();
        const auto job = startSweep(m_sweep);
        await(*job, "runs");
        const SweepRuns runs = job->snapshot();
        m_output.deliver(textOf(runs), jsonOf(runs),
                         [&](OutputFile& file) { writeSweep(file, m_sweep, runs); });
    }

private:
    std::span<const Preference> preferences() const { return m_sweep.town.preferences(); }

    /// Adds a column to the right of the rows.
    static void addColumn(QStringList& rows, const QString& title, qsizetype width,
                          const std::function<QString(std::uint64_t point)>& cell) {
        width = std::max(width, title.size() + 2);
        rows[0] += title.rightJustified(width);
        for (qsizetype row = 1; row < rows.size(); ++row) {
            rows[row] += (' ' + cell(static_cast<std::uint64_t>(row - 1))).rightJustified(width);
        }
    }

    QString headingOf(const SweepAxis& axis) const {
        const QString name = axis.name(preferences());
        return axis.varied == Varied::Mix ? "% of kids with preference " + name : name;
    }

    QStringList textOf(const SweepRuns& runs) const {
        QStringList rows(static_cast<qsizetype>(m_sweep.points()) + 1);
        addColumn(rows, headingOf(m_sweep.axis), 13,
                  [this](std::uint64_t point) { return countText(m_sweep.valueAt(point)); });
        if (m_sweep.by) {
            addColumn(rows, headingOf(*m_sweep.by), 14,
                      [this](std::uint64_t point) { return countText(m_sweep.byValueAt(point)); });
        }
        for (const SweepMeasure& measure : sweepMeasures(preferences(), m_sweep.findsBest)) {
            if (!measure.preference) {
                addColumn(rows, measure.key, 16,
                          [points = sweepPoints(m_sweep, runs, measure)](std::uint64_t point) {
                              return points[point] ? meanText(*points[point]) : "-";
                          });
            }
        }
        return QStringList{QString("%1, %2 of each %3, seed %4")
                               .arg(countText(runs.size(), "run"), countText(m_sweep.replicates),
                                    m_sweep.by ? "pair of values" : "value",
                                    QString::number(m_sweep.town.seed)),
                           "Means, with the margin of the 95% interval:", ""} +
               rows;
    }

    QJsonObject jsonOf(const SweepRuns& runs) const {
        std::vector<QJsonObject> byPoint(m_sweep.points());
        for (const SweepMeasure& measure : sweepMeasures(preferences(), m_sweep.findsBest)) {
            for (std::size_t point = 0; const auto& found : sweepPoints(m_sweep, runs, measure)) {
                if (found) {
                    const QJsonValue interval =
                        found->margin
                            ? QJsonArray{found->mean - *found->margin, found->mean + *found->margin}
                            : QJsonValue();
                    byPoint[point][measure.key] = QJsonObject{{"mean", found->mean},
                                                              {"interval", interval},
                                                              {"runs", jsonCount(found->runs)}};
                }
                ++point;
            }
        }
        QJsonArray points;
        for (std::size_t point = 0; point < byPoint.size(); ++point) {
            byPoint[point]["value"] = jsonCount(m_sweep.valueAt(point));
            if (m_sweep.by) {
                byPoint[point]["by_value"] = jsonCount(m_sweep.byValueAt(point));
            }
            points << byPoint[point];
        }
        return {{"seed", jsonCount(m_sweep.town.seed)},
                {"vary", m_sweep.axis.name(preferences())},
                {"by", m_sweep.by ? QJsonValue(m_sweep.by->name(preferences())) : QJsonValue()},
                {"replicates", jsonCount(m_sweep.replicates)},
                {"runs", jsonCount(runs.size())},
                {"points", points}};
    }

    TownOptions m_town;
    SweepSettings m_sweep;
    AxisFlags m_axis{"--vary", "--values"};
    AxisFlags m_by{"--by", "--by-values"};
    std::uint64_t m_threads = allCores();
    Output m_output;
};

} // namespace

std::unique_ptr<Command> makeSweepCommand() {
    return std::make_unique<SweepCommand>();
}

} // namespace playbench
