#pragma once

#include "models/runs/TownRun.h"
#include "models/town/EncounterLogModel.h"
#include "models/town/SatisfactionHistory.h"

#include <QTimer>

namespace playbench {

/// A town being simulated, a row for each kid.
class TownModel : public TableModel {
    Q_OBJECT

public:
    enum Columns { Name, Liking, Holds, Began, Content, Change };

    /// Throws InputError, as reset does.
    explicit TownModel(const TownSettings& settings, QObject* parent = nullptr);

    void reset(const TownSettings& settings);

    const Simulation& simulation() const { return m_run.simulation; }
    const Town& town() const { return simulation().town(); }
    const SatisfactionHistory& history() const { return m_run.history; }
    EncounterLogModel* log() { return &m_log; }
    bool isRunning() const { return m_timer.isActive(); }

    /// From one slow encounter at a time, at 0, to flat out.
    static QStringList speedNames();

    /// How long a view has to act out an encounter before the next one.
    std::chrono::milliseconds encounterTime() const;

public slots:
    void step();
    void nextRound();
    void setRunning(bool running);
    void setSpeed(int speed);

signals:
    /// One encounter was played on its own, and is worth acting out.
    void stepped(const playbench::Encounter& encounter);

    /// After any progress, however much.
    void advanced();
    void runningChanged();

private:
    struct Run {
        explicit Run(const TownSettings& settings);

        Simulation simulation;
        Satisfaction satisfaction;
        SatisfactionHistory history;
    };

    std::size_t rows() const override { return town().kidCount(); }
    QString text(std::size_t row, int column) const override;
    void tick();
    void playFlatOut();
    void finishRoundObserved(std::vector<Encounter>& seen);
    void notePoint();
    void announce(std::span<const Encounter> seen);

    Run m_run;
    EncounterLogModel m_log;
    QTimer m_timer;
    int m_speed = 0;
};

} // namespace playbench
