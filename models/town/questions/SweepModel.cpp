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
                  {tr("Settled in"), Qt::AlignRight}}) {}

void SweepModel::start(const SweepSettings& settings) {
    if (settings.points() > 0) {
        m_tasks.follow(startSweep(settings), std::bind_front(&SweepModel::takeRuns, this));
    } else {
        m_tasks.stop();
    }
    beginResetModel();
    m_settings = settings;
    m_runs.clear();
    endResetModel();
    emit progressed();
}

void SweepModel::stop() {
    if (isRunning()) {
        m_tasks.stop();
        emit progressed();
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

void SweepModel::takeRuns(const Job<SweepRuns>& job, bool hasEnded) {
    if (job.done() > m_runs.size()) {
        SweepRuns runs = job.snapshot();
        beginInsertRows({}, rowCount(), static_cast<int>(runs.size()) - 1);
        m_runs = std::move(runs);
        endInsertRows();
    }

    emit progressed();
    if (hasEnded && job.failure()) {
        emit failed(messageOf(job.failure()));
    }
}

} // namespace playbench
