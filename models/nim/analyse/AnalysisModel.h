#pragma once

#include "models/code/ResultListModel.h"
#include "models/engine/nim/analyse/Audit.h"
#include "models/nim/analyse/RateGridModel.h"
#include "models/support/TaskQueue.h"

namespace playbench {

/// The audit of one player, and after it that player's heat map.
class AnalysisModel : public QObject {
    Q_OBJECT

public:
    enum class State { Ready, Auditing, Mapping, Finished, Failed };

    explicit AnalysisModel(QObject* parent = nullptr);

    /// How many towers to draw, where there are too many to ask about them all.
    static std::optional<std::uint64_t> sampleFor(std::uint64_t piles, std::uint64_t maxSize);

    State state() const { return m_state; }
    bool isBusy() const { return m_state == State::Auditing || m_state == State::Mapping; }

    /// Nothing until the audit is complete.
    const std::optional<AuditResult>& audit() const { return m_result; }

    /// The audit is complete, and found no blunder and no forfeit.
    bool isFlawless() const;

    /// The failure, and the forfeits with their evidence; empty when all is well.
    QString problems() const;

    /// Why the audit or the map could not be finished.
    const QString& failure() const { return m_failure; }

    /// From 0 to 1, over both parts.
    double progress() const;

    /// The win rates of the player that was last audited, oldest first. An audit that gives the
    /// same rate again adds none, and another player or other towers start anew. They are kept
    /// between starts.
    const std::vector<double>& attempts() const { return m_attempts; }

    const AuditSettings& settings() const { return m_settings; }

    /// A row for each kind of blunder that was made, the commonest first.
    ResultListModel* blunderKinds() { return &m_blunderKinds; }

    /// The smallest of the current row's kind; or null.
    const Finding* blunderOfKind() const;

    RateGridModel* grid() { return &m_grid; }

    /// Throws InputError, and leaves the last result as it was.
    void start(const AuditSettings& settings);

    /// Starts what is quick and safe, which is a whole audit of a built-in. Anything else waits
    /// for start().
    void prepare(const AuditSettings& settings);

public slots:
    void clear();
    void stop();

signals:
    void stateChanged();
    void progressed();

    /// An attempt earns more points than all those before it.
    void tierReached(int points);

private:
    void pollAudit(const Job<AuditResult>& job, bool hasEnded);
    void pollGrid(const Job<RateGrid>& job, bool hasEnded);
    void addAttempt(double rate);
    void listBlunderKinds();
    void adopt(const AuditSettings& settings);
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
