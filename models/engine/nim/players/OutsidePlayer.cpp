#include "models/engine/nim/players/OutsidePlayer.h"

#include <algorithm>
#include <bit>
#include <numeric>

namespace playbench {

OutsidePlayer::OutsidePlayer(PlayerProgram program, Side side, std::chrono::milliseconds moveTime,
                             std::shared_ptr<PlayerBehaviour> behaviour)
    : m_program(std::move(program)), m_side(side), m_moveTime(moveTime),
      m_behaviour(std::move(behaviour)), m_answeredBefore(parseTower("3 2")) {}

std::vector<Answer> OutsidePlayer::answer(std::span<const Turn> turns, const JobControl& control) {
    std::vector<Answer> answers(turns.size());
    std::vector<std::size_t> pending(turns.size());
    std::iota(pending.begin(), pending.end(), 0);
    bool oneAtATime = false;
    while (!pending.empty() && !isGivenUp()) {
        // A new process gets one tower first, or a full buffer could hide that it never flushes.
        const std::size_t count = oneAtATime || !m_connection ? 1 : pending.size();
        std::vector<Turn> batch;
        batch.reserve(count);
        for (std::size_t i = 0; i < count; ++i) {
            batch.push_back(turns[pending[i]]);
        }
        PlayerConnection::Exchange exchange = ask(batch, control);
        if (!exchange.breakdown) {
            for (std::size_t i = 0; i < count; ++i) {
                answers[pending[i]] = std::move(exchange.answers[i]);
            }
            pending.erase(pending.begin(), pending.begin() + static_cast<std::ptrdiff_t>(count));
            continue;
        }

        // A skipped or added line shifts every answer after it, so none of this batch is kept.
        const std::size_t suspect = pending[exchange.breakdown->turn];
        const Answer suspectedFault = m_connection->forfeit(
            turns[suspect], exchange.breakdown->reason, exchange.breakdown->what);
        m_connection.reset();
        m_behaviour->noteRestart();
        const Retry retry = askAlone(turns[suspect], suspectedFault, control);
        answers[suspect] = retry.answer;
        std::erase(pending, suspect);
        if (!retry.brokeDown) {
            oneAtATime = true;
            m_behaviour->noteTransientFault(suspectedFault.fault);
        }
    }
    const std::array givenUp{givenUpFault(Side::Left), givenUpFault(Side::Right)};
    for (const std::size_t unasked : pending) {
        answers[unasked].fault = givenUp.at(indexOf(turns[unasked].side));
    }
    return answers;
}

PlayerConnection::Exchange OutsidePlayer::ask(std::span<const Turn> turns,
                                              const JobControl& control) {
    if (!m_connection) {
        m_connection.emplace(m_program, m_side, m_moveTime, *m_behaviour, control);
    }
    PlayerConnection::Exchange exchange = m_connection->ask(turns, control);
    if (!exchange.breakdown && shouldCountLines(exchange.answers)) {
        exchange.breakdown = m_connection->closeAndCheck(turns.size() - 1, control);
        if (!exchange.breakdown) {
            m_connection.reset();
        }
    }
    if (!exchange.breakdown) {
        m_answeredBefore = makeTower(pilesTopFirst(turns.back().tower));
    }
    return exchange;
}

/// Returns whether to end the process and check it for extra lines. An illegal move may be another
/// tower's answer, shifted by an extra line that has not been noticed yet. The check costs a
/// restart, so it is made ever more rarely for a player that passes it.
bool OutsidePlayer::shouldCountLines(const std::vector<Answer>& answers) {
    const auto isIllegal = [](const Answer& answer) {
        return answer.fault && answer.fault->reason == Ending::IllegalMove;
    };
    const bool illegal = std::ranges::any_of(answers, isIllegal);
    if (m_behaviour->summary().habits.contains(PlayerBehaviour::Habit::AddsLines)) {
        return illegal || answers.size() > 1;
    }
    return illegal && std::holds_alternative<Launch>(m_program) &&
           std::has_single_bit(++m_batchesWithIllegalMoves);
}

OutsidePlayer::Retry OutsidePlayer::askAlone(const Turn& turn, const Answer& suspectedFault,
                                             const JobControl& control) {
    std::optional<PlayerConnection> alone(std::in_place, m_program, m_side, m_moveTime,
                                          *m_behaviour, control);

    // After a timeout, or if the player has never answered, ask about another tower first. That
    // uses up the start-up allowance, which would excuse a slow answer, and it tells one bad tower
    // from a player that never answers.
    if (suspectedFault.fault->reason == Ending::Deadline || !m_behaviour->summary().hasAnswered) {
        const bool sameTower = m_answeredBefore.toString() == suspectedFault.fault->tower;
        const TowerNim other =
            sameTower ? parseTower(suspectedFault.fault->tower == "2 3" ? "3 2" : "2 3")
                      : m_answeredBefore;
        if (alone->ask(std::array{Turn{other.view(), turn.side, turn.random}}, control).breakdown) {
            if (!m_behaviour->summary().hasAnswered) {
                m_behaviour->giveUp();
                return {suspectedFault, true};
            }
            m_behaviour->noteRestart();
            alone.emplace(m_program, m_side, m_moveTime, *m_behaviour, control);
        }
    }
    PlayerConnection::Exchange exchange = alone->ask(std::array{turn}, control);
    if (!exchange.breakdown) {
        exchange.breakdown = alone->closeAndCheck(0, control);
    }
    if (!exchange.breakdown) {
        return {exchange.answers.front(), false};
    }
    m_behaviour->noteRestart();
    return {alone->forfeit(turn, exchange.breakdown->reason, exchange.breakdown->what), true};
}

} // namespace playbench
