#pragma once

#include "models/engine/town/Sweep.h"
#include "models/support/JobWatcher.h"
#include "models/support/TableModel.h"

namespace playbench {

/// A sweep, a row for each run that has finished.
class SweepModel : public TableModel {
    Q_OBJECT

public:
    enum Columns { Number, Value, ByValue, RunSeed, Swaps, Change, BetterOff, WorseOff, Settled };

    explicit SweepModel(QObject* parent = nullptr);

    QVariant headerData(int section, Qt::Orientation orientation,
                        int role = Qt::DisplayRole) const override;

    /// "9 values: 0, 3, 6, …, 24".
    static QString valuesText(const std::vector<std::uint64_t>& values);

    /// Whether such a sweep is over in a moment, and so can start without being asked for.
    static bool isQuick(const SweepSettings& settings);

    /// Throws InputError.
    void start(const SweepSettings& settings);

    /// The runs that have finished stay.
    void stop();

    bool isRunning() const { return static_cast<bool>(m_job); }
    const SweepSettings& settings() const { return m_settings; }
    const SweepRuns& runs() const { return m_runs; }

    /// Throws std::runtime_error.
    void exportCsv(const QString& path) const;

signals:
    void progressed();
    void failed(const QString& message);

private:
    std::size_t rows() const override { return m_runs.size(); }
    QString text(std::size_t row, int column) const override;
    void takeNewRuns();
    void poll();

    SweepSettings m_settings;
    SweepRuns m_runs;
    WatchedJob<SweepRuns> m_job;
};

} // namespace playbench
