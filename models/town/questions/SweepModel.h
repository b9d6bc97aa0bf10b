#pragma once

#include "models/engine/town/Sweep.h"
#include "models/support/TableModel.h"
#include "models/support/TaskQueue.h"

namespace playbench {

/// Simulates many towns with varied settings in the background, with a row for each finished run.
class SweepModel : public TableModel {
    Q_OBJECT

public:
    enum Columns { Setting, RunSeed, BetterOff, WorseOff, Swaps, Settled };

    SweepModel();

    /// Clears the table and starts a sweep, unless `settings` has no values. Throws InputError.
    void start(const SweepSettings& settings);

    /// Stops the sweep, and keeps the runs that have finished.
    void stop();

    bool isRunning() const { return m_tasks.job() != nullptr; }
    const SweepSettings& settings() const { return m_settings; }
    const SweepRuns& runs() const { return m_runs; }
    /// Returns the settings of the town simulation in this row.
    TownSettings runAt(std::size_t row) const {
        return m_settings.settingsOf(m_settings.runPlayedAt(row));
    }

    /// Writes the finished runs as CSV. Throws std::runtime_error if that fails, or if `path` is
    /// `townFile`.
    void exportCsv(const QString& path, const QString& townFile = {}) const;

signals:
    void progressed();
    void failed(const QString& message);

private:
    std::size_t rows() const override { return m_runs.size(); }
    QString text(std::size_t row, int column) const override;
    void takeRuns(const Job<SweepRuns>& job, bool hasEnded);

    SweepSettings m_settings;
    SweepRuns m_runs;
    TaskQueue m_tasks;
};

} // namespace playbench
