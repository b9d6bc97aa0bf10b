#include "models/programs/OutsidePlayer.h"

#include <algorithm>
#include <bit>
#include <numeric>

namespace playbench {

OutsidePlayer::OutsidePlayer(Launch launch, Side side, std::chrono::milliseconds moveTime,
                             std::shared_ptr<Conduct> conduct)
    : m_launch(std::move(launch)), m_side(side), m_moveTime(moveTime),
      m_conduct(std::move(conduct)), m_answeredBefore(parseTower("1")) {}

std::vector<Answer> OutsidePlayer::answer(std::span<const Turn> turns, const Control& control) {
    std::vector<Answer> answers(turns.size());
    std::vector<std::size_t> pending(turns.size());
    std::iota(pending.begin(), pending.end(), 0);
    bool oneAtATime = false;
    while (!pending.empty() && !isGivenUp()) {
        // A new process gets one tower first, or a full buffer could hide that it never flushes.
        const std::size_t count = oneAtATime || !m_conversation ? 1 : pending.size();
        std::vector<Turn> batch;
        batch.reserve(count);
        for (std::size_t i = 0; i < count; ++i) {
            batch.push_back(turns[pending[i]]);
        }
        Conversation::Exchange exchange = ask(batch, control);
        if (!exchange.breakdown) {
            for (std::size_t i = 0; i < count; ++i) {
                answers[pending[i]] = std::move(exchange.answers[i]);
            }
            pending.erase(pending.begin(), pending.begin() + static_cast<std::ptrdiff_t>(count));
            continue;
        }

        // A skipped or added line shifts every answer after it, so none of this batch is kept.
        m_conversation.reset();
        m_conduct->noteRestart();
        const std::size_t suspect = pending[exchange.breakdown->turn];
        const Retrial retrial = askAlone(turns[suspect], exchange.breakdown->reason, control);
        answers[suspect] = retrial.answer;
        std::erase(pending, suspect);
        if (!retrial.brokeDown) {
            oneAtATime = true;
            if (count == 1) {
                m_conduct->note(Conduct::Habit::FailsInCompany);
            }
        }
    }
    const auto givenUp =
        std::make_shared<const Fault>(Fault{Ending::GivenUp, m_side, {}, {}, nullptr});
    for (const std::size_t unasked : pending) {
        answers[unasked].fault = givenUp;
    }
    return answers;
}

Conversation::Exchange OutsidePlayer::ask(std::span<const Turn> turns, const Control& control) {
    if (!m_conversation) {
        m_conversation.emplace(m_launch, m_side, m_moveTime, *m_conduct);
    }
    const bool fresh = m_conversation->isFresh();
    Conversation::Exchange exchange = m_conversation->ask(turns, control);
    if (!exchange.breakdown && shouldCountLines(exchange.answers)) {
        exchange.breakdown = m_conversation->conclude(turns.size() - 1, control);
        m_conversation.reset();
    }
    // Not a fresh process's answer, which may have needed the time allowed for starting.
    if (!exchange.breakdown && !fresh && turns.size() == 1) {
        m_answeredBefore = makeTower(pilesTopFirst(turns.front().tower));
    }
    return exchange;
}

/// An illegal move may be another tower's answer, shifted by a line that has not shown yet.
/// Finding out costs a process, so for a player whose lines add up it is done ever more rarely.
bool OutsidePlayer::shouldCountLines(const std::vector<Answer>& answers) {
    const auto isIllegal = [](const Answer& answer) {
        return answer.fault && answer.fault->reason == Ending::IllegalMove;
    };
    return std::ranges::any_of(answers, isIllegal) &&
           (std::has_single_bit(++m_batchesWithIllegalMoves) ||
            m_conduct->summary().habits.contains(Conduct::Habit::AddsLines));
}

OutsidePlayer::Retrial OutsidePlayer::askAlone(const Turn& turn, Ending suspected,
                                               const Control& control) {
    Conversation alone(m_launch, m_side, m_moveTime, *m_conduct);
    Conversation::Exchange exchange;

    // An easy tower goes first in two cases. It uses up the time allowed for starting, which would
    // excuse a slow answer; and it tells one bad tower from a player that never answers.
    if (suspected == Ending::Deadline || !m_conduct->summary().hasAnswered) {
        exchange =
            alone.ask(std::array{Turn{m_answeredBefore.view(), turn.side, turn.random}}, control);
        if (exchange.breakdown && m_conduct->summary().hasAnswered) {
            // That tower was no easier, so it says nothing about this one.
            m_conduct->noteRestart();
            return askAlone(turn, Ending::Crash, control);
        }
    }
    if (!exchange.breakdown) {
        exchange = alone.ask(std::array{turn}, control);
    }
    if (!exchange.breakdown) {
        exchange.breakdown = alone.conclude(0, control);
    }
    if (!exchange.breakdown) {
        return {exchange.answers.front(), false};
    }
    if (!m_conduct->summary().hasAnswered) {
        m_conduct->giveUp();
    }
    m_conduct->noteRestart();
    return {alone.forfeit(turn, exchange.breakdown->reason, exchange.breakdown->what), true};
}

} // namespace playbench
