#pragma once

#include "models/code/ResultListModel.h"
#include "models/engine/nim/analyse/Audit.h"
#include "models/nim/analyse/RateGridModel.h"
#include "models/support/TaskQueue.h"

namespace playbench {

/// Analyses a Nim player in the background: first an audit of its move on each tower, and then a
/// heat map of its win rates.
class AnalysisModel : public QObject {
    Q_OBJECT

public:
    enum class State { Ready, Auditing, Mapping, Finished, Failed };

    /// Returns how many random towers to audit, or nullopt if there are few enough to audit them
    /// all.
    static std::optional<std::uint64_t> sampleFor(std::uint64_t piles, std::uint64_t maxSize);

    State state() const { return m_state; }
    bool isBusy() const { return m_state == State::Auditing || m_state == State::Mapping; }

    /// Returns the audit's result, which is nullopt until the audit is complete.
    const std::optional<AuditResult>& audit() const { return m_result; }

    /// Returns whether the audit is complete and found no blunder, forfeit or banned code.
    bool isFlawless() const;

    /// Returns a report of any failure and of the player's forfeits, or an empty string.
    QString problems() const;

    /// Returns why the audit or the heat map could not be finished, or an empty string.
    const QString& failure() const { return m_failure; }

    /// Returns the progress from 0 to 1. The audit is the first half, and the heat map the second.
    double progress() const;

    /// Returns the win rates from this player's audits, oldest first, without consecutive repeats.
    /// Each player and tower size has its own list, which is saved in the settings.
    const std::vector<double>& attempts() const { return m_attempts; }

    const AuditSettings& settings() const { return m_settings; }

    /// Returns a list with a row for each kind of blunder that the player made, commonest first.
    ResultListModel* blunderKinds() { return &m_blunderKinds; }

    /// Returns the smallest blunder of the kind that is selected in blunderKinds(), or null.
    const Finding* selectedBlunder() const;

    /// Returns the heat map of the player's win rates.
    RateGridModel* grid() { return &m_grid; }

    /// Starts the analysis. For bad settings, throws InputError and keeps the last result.
    void start(const AuditSettings& settings);

    /// Takes new settings and clears the result. Starts the analysis only if it is quick and safe,
    /// which means a complete audit of a built-in player.
    void prepare(const AuditSettings& settings);

public slots:
    void clear();
    void stop();

signals:
    void stateChanged();
    void progressed();

    /// Emitted when an audit earns more points than all of the player's earlier attempts.
    void tierReached(int points);

private:
    void pollAudit(const Job<AuditResult>& job, bool hasEnded);
    void pollGrid(const Job<RateGrid>& job, bool hasEnded);
    /// Adds an audit's win rate to attempts().
    void addAttempt(double rate);
    void listBlunderKinds();
    void setSettings(const AuditSettings& settings);
    void setState(State state);

    AuditSettings m_settings;
    State m_state = State::Ready;
    std::optional<AuditResult> m_result;
    QString m_failure;
    std::vector<double> m_attempts;
    TaskQueue m_tasks;
    RateGridModel m_grid;
    std::vector<Finding> m_smallestByKind;
    ResultListModel m_blunderKinds;
};

} // namespace playbench
