#include "models/nim/play/Opponent.h"

namespace playbench {

Opponent::Opponent(const QString& player, const PlayerOptions& rules)
    : m_player(std::make_shared<Player>(player, rules)) {
    connect(&m_tasks, &TaskQueue::failed, this, [this](const QString& message) {
        if (m_isWaiting) {
            emit failed(message);
        }
    });
}

void Opponent::ask(const Position& tower, Random random) {
    m_isWaiting = true;
    const TaskQueue::Work answerIt = [this, player = m_player, tower, random,
                                      question = ++m_questions](const JobControl& control) mutable {
        if (!player->moves) {
            player->moves = player->contestant.ready(control).moveSource(Side::Right);
        }
        const Answer answer =
            player->moves->answer(std::array{turnOn(tower, Side::Right, random)}, control).front();
        return [this, answer, question] {
            if (m_isWaiting && question == m_questions) {
                emit answered(answer);
            }
        };
    };
    // An earlier question is not stopped, or the player's next line would answer the wrong one.
    m_tasks.addLatest([answerIt] { return TaskQueue::Work(answerIt); });
}

} // namespace playbench
