#pragma once

#include "models/engine/nim/players/Contestant.h"
#include "models/support/JobWatcher.h"

namespace playbench {

/// Any player as Right in a game by hand. It is asked in the background, one tower at a time.
class Opponent : public QObject {
    Q_OBJECT

public:
    /// Starts no program yet. Throws InputError for an unknown player.
    Opponent(const std::string& player, const ProgramRules& rules);

    const PlayerSpec& spec() const { return m_entrant.spec(); }

    /// Replaces any question that is still open.
    void ask(const Position& tower, Random random);
    void withdraw() { m_open = false; }

signals:
    void answered(const playbench::Answer& answer);
    void failed(const QString& message);

private:
    struct Question {
        std::mutex mutex;
        Position tower;
        Random random{0};
    };

    void poll();

    SharedContestant m_entrant;
    std::shared_ptr<Question> m_question = std::make_shared<Question>();
    std::uint64_t m_asked = 0;
    bool m_open = false;
    WatchedJob<Answer> m_job;
};

} // namespace playbench
