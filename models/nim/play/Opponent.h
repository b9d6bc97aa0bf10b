#pragma once

#include "models/engine/nim/players/Contestant.h"
#include "models/support/TaskQueue.h"

namespace playbench {

/// The computer player in a game against a person. It plays Right, and is asked for one move at a
/// time in the background.
class Opponent : public QObject {
    Q_OBJECT

public:
    /// Starts no program yet. Throws InputError for an unknown player.
    Opponent(const QString& player, const PlayerOptions& rules);

    const PlayerSpec& spec() const { return m_player->contestant.spec(); }

    /// Asks for a move, which arrives by answered(). Any earlier request's answer is dropped.
    void ask(const Position& tower, Random random);

    /// Drops the answer to the current request. The player itself is not interrupted.
    void cancel() { m_isWaiting = false; }

signals:
    void answered(const playbench::Answer& answer);
    void failed(const QString& message);

private:
    /// The player, which the background tasks share.
    struct Player {
        Player(const QString& player, const PlayerOptions& rules) : contestant(player, rules) {}

        SharedContestant contestant;
        std::shared_ptr<MoveSource> moves; ///< null until the first question
    };

    std::shared_ptr<Player> m_player;
    std::uint64_t m_questions = 0;
    bool m_isWaiting = false;
    TaskQueue m_tasks;
};

} // namespace playbench
