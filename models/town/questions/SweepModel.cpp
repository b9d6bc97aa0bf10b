#include "models/town/questions/SweepModel.h"

#include "models/engine/files/Overwriting.h"
#include "models/engine/text/Wording.h"

namespace playbench {

SweepModel::SweepModel()
    : TableModel({{tr("Run")},
                  {tr("Seed"), Qt::AlignRight},
                  {tr("Better off"), Qt::AlignRight},
                  {tr("Worse off"), Qt::AlignRight},
                  {tr("Swaps"), Qt::AlignRight},
                  {tr("Settled in"), Qt::AlignRight}}) {
    connect(&m_job, &JobWatcher::polled, this, [this] { takeRuns(m_job->isFinished()); });
}

void SweepModel::start(const SweepSettings& settings) {
    m_job.reset(settings.points() > 0 ? startSweep(settings) : nullptr);
    beginResetModel();
    m_settings = settings;
    m_runs.clear();
    endResetModel();
    emit progressed();
}

void SweepModel::stop() {
    if (m_job) {
        m_job->stop();
        takeRuns(true);
    }
}

void SweepModel::exportCsv(const QString& path, const QString& townFile) const {
    refuseOverwriting({{path, "the CSV file"}}, {{townFile, "the town's file"}});
    OutputFile file(path);
    writeSweep(file, m_settings, m_runs);
    file.commit();
}

QString SweepModel::text(std::size_t row, int column) const {
    const TownSummary& run = *m_runs[row];
    return QStringList{pointText(m_settings, row % m_settings.points()),
                       QString::number(runAt(row).seed),
                       countText(run.betterOff),
                       countText(run.worseOff),
                       countText(run.counts.swaps),
                       run.settledRound ? countText(*run.settledRound) : "–"}
        .at(column);
}

void SweepModel::takeRuns(bool areLast) {
    const std::exception_ptr failure = m_job->failure();
    if (m_job->done() > m_runs.size()) {
        SweepRuns runs = m_job->snapshot();
        beginInsertRows({}, rowCount(), static_cast<int>(runs.size()) - 1);
        m_runs = std::move(runs);
        endInsertRows();
    }
    if (areLast) {
        m_job.reset();
    }
    emit progressed();
    if (areLast && failure) {
        emit failed(messageOf(failure));
    }
}

} // namespace playbench
