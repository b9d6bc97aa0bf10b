#include "models/town/SweepModel.h"

#include "models/engine/files/Overwriting.h"
#include "models/engine/text/Wording.h"

namespace playbench {

SweepModel::SweepModel(QObject* parent)
    : TableModel({{tr("Run"), Qt::AlignRight},
                  {{}, Qt::AlignRight},
                  {{}, Qt::AlignRight},
                  {tr("Seed"), Qt::AlignRight},
                  {tr("Swaps"), Qt::AlignRight},
                  {tr("Change"), Qt::AlignRight},
                  {tr("Better off"), Qt::AlignRight},
                  {tr("Worse off"), Qt::AlignRight},
                  {tr("Settled in"), Qt::AlignRight}},
                 parent) {
    connect(&m_job, &JobWatcher::polled, this, &SweepModel::poll);
}

QVariant SweepModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if ((section == Value || (section == ByValue && m_settings.by)) &&
        orientation == Qt::Horizontal && role == Qt::DisplayRole) {
        const SweepAxis& axis = section == ByValue ? *m_settings.by : m_settings.axis;
        const auto& preferences = m_settings.town.preferences();
        return axis.varied == Varied::Mix ? tr("%1 kids, %").arg(qString(axis.name(preferences)))
                                          : axis.title(preferences);
    }
    return TableModel::headerData(section, orientation, role);
}

QString SweepModel::valuesText(const std::vector<std::uint64_t>& values) {
    QStringList shown;
    for (const std::uint64_t value : values) {
        shown << QString::number(value);
    }
    if (shown.size() > 5) {
        shown = shown.first(3) << "…" << shown.back();
    }
    return tr("%1: %2").arg(countText(values.size(), "value"), shown.join(", "));
}

bool SweepModel::isQuick(const SweepSettings& settings) {
    constexpr double mostSteps = 1e7;
    constexpr double stepsToSetUp = 1e4; // of any town, however small
    double steps = 0;
    for (std::uint64_t run = 0; run < settings.runs(); run += settings.replicates) {
        const TownSettings town = settings.settingsOf(run);
        steps += stepsToSetUp + static_cast<double>(town.kids + town.houseCount()) *
                                    static_cast<double>(town.rounds + 1);
    }
    return steps * static_cast<double>(settings.replicates) <= mostSteps;
}

void SweepModel::start(const SweepSettings& settings) {
    m_job.reset(startSweep(settings));
    beginResetModel();
    m_settings = settings;
    m_runs.clear();
    endResetModel();
    emit progressed();
}

void SweepModel::stop() {
    if (m_job) {
        m_job->stop();
        takeNewRuns();
        m_job.reset();
        emit progressed();
    }
}

void SweepModel::exportCsv(const QString& path) const {
    refuseOverwriting({{path, "the CSV file"}}, {{m_settings.town.file, "the town's file"}});
    OutputFile file(path);
    writeSweep(file, m_settings, m_runs);
    file.commit();
}

QString SweepModel::text(std::size_t row, int column) const {
    const TownSummary& run = *m_runs[row];
    const std::uint64_t point = row / m_settings.replicates;
    return QStringList{countText(row + 1),
                       countText(m_settings.valueAt(point)),
                       m_settings.by ? countText(m_settings.byValueAt(point)) : QString(),
                       QString::number(m_settings.settingsOf(row).seed),
                       countText(run.counts.swaps),
                       QString::asprintf("%+.3f", run.satisfaction.change()),
                       countText(run.betterOff),
                       countText(run.worseOff),
                       run.settledRound ? countText(*run.settledRound) : "–"}
        .at(column);
}

void SweepModel::takeNewRuns() {
    if (m_job->done() > m_runs.size()) {
        SweepRuns runs = m_job->snapshot();
        beginInsertRows({}, rowCount(), static_cast<int>(runs.size()) - 1);
        m_runs = std::move(runs);
        endInsertRows();
    }
}

void SweepModel::poll() {
    const std::size_t before = m_runs.size();
    const bool ended = m_job->isFinished();
    const std::exception_ptr failure = m_job->failure();
    takeNewRuns();
    if (ended) {
        m_job.reset();
    }
    if (ended || m_runs.size() > before) {
        emit progressed();
    }
    if (ended && failure) {
        emit failed(messageOf(failure));
    }
}

} // namespace playbench
