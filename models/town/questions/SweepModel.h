#pragma once

#include "models/engine/town/Sweep.h"
#include "models/support/JobWatcher.h"
#include "models/support/TableModel.h"

namespace playbench {

/// A sweep, a row for each run that has finished.
class SweepModel : public TableModel {
    Q_OBJECT

public:
    enum Columns { Setting, RunSeed, BetterOff, WorseOff, Swaps, Settled };

    SweepModel();

    /// Throws InputError. Settings with no values only empty the table.
    void start(const SweepSettings& settings);

    /// The runs that have finished stay.
    void stop();

    bool isRunning() const { return static_cast<bool>(m_job); }
    const SweepSettings& settings() const { return m_settings; }
    const SweepRuns& runs() const { return m_runs; }
    TownSettings runAt(std::size_t row) const {
        return m_settings.settingsOf(m_settings.runPlayedAt(row));
    }

    /// Throws std::runtime_error, also when `path` is the town's file.
    void exportCsv(const QString& path, const QString& townFile = {}) const;

signals:
    void progressed();
    void failed(const QString& message);

private:
    std::size_t rows() const override { return m_runs.size(); }
    QString text(std::size_t row, int column) const override;
    void takeRuns(bool areLast);

    SweepSettings m_settings;
    SweepRuns m_runs;
    WatchedJob<SweepRuns> m_job;
};

} // namespace playbench
