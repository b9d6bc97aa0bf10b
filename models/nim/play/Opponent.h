#pragma once

#include "models/engine/nim/players/Contestant.h"
#include "models/support/TaskQueue.h"

namespace playbench {

/// Any player as Right in a game by hand. It is asked in the background, one tower at a time.
class Opponent : public QObject {
    Q_OBJECT

public:
    /// Starts no program yet. Throws InputError for an unknown player.
    Opponent(const QString& player, const ProgramRules& rules);

    const PlayerSpec& spec() const { return m_entrant.spec(); }

    /// Replaces any question that is still open.
    void ask(const Position& tower, Random random);
    void withdraw() { m_isWaiting = false; }

signals:
    void answered(const playbench::Answer& answer);
    void failed(const QString& message);

private:
    SharedContestant m_entrant;
    std::shared_ptr<MoveSource> m_moveSource; ///< only the tasks use it
    std::uint64_t m_questions = 0;
    bool m_isWaiting = false;
    TaskQueue m_tasks;
};

} // namespace playbench
