#include "models/engine/nim/OutsidePlayer.h"

#include "models/engine/text/Printable.h"

#include <QObject>

#include <algorithm>
#include <bit>
#include <numeric>

namespace playbench {
namespace {

/// A Java class that cannot be made is like one that does not compile: it has lost no game.
/// Any other program that exits at once is merely misbehaving, since nothing tells us why.
void requireItCanBeMade(const Launch& launch, Side side, Process::Duration lastLife,
                        const Control& control) {
    Process unasked(onSide(launch, side));
    const auto heard = unasked.readLine(2 * lastLife + std::chrono::milliseconds(500), control);
    if (heard.kind == Process::Reading::Kind::Closed && unasked.finish() != 0) {
        const QString lastWords = printable(unasked.errorTail()).trimmed();
        throw StartError(
            QObject::tr("The player cannot be made: Java %1 before it was sent a tower.")
                .arg(QString::fromStdString(unasked.fate())) +
            (lastWords.isEmpty() ? QString() : '\n' + lastWords));
    }
}

} // namespace

OutsidePlayer::OutsidePlayer(Launch launch, Side side, std::chrono::milliseconds moveTime,
                             std::shared_ptr<Conduct> conduct)
    : m_launch(std::move(launch)), m_side(side), m_moveTime(moveTime),
      m_conduct(std::move(conduct)), m_answeredBefore(parseTower("3 2")) {}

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
        const std::size_t suspect = pending[exchange.breakdown->turn];
        const Answer accusation = m_conversation->forfeit(
            turns[suspect], exchange.breakdown->reason, exchange.breakdown->what);
        m_conversation.reset();
        m_conduct->noteRestart();
        const Retrial retrial = askAlone(turns[suspect], accusation, control);
        answers[suspect] = retrial.answer;
        std::erase(pending, suspect);
        if (!retrial.brokeDown) {
            oneAtATime = true;
            m_conduct->noteUnrepeated(accusation.fault);
        }
    }
    const std::array givenUp{givenUpFault(Side::Left), givenUpFault(Side::Right)};
    for (const std::size_t unasked : pending) {
        answers[unasked].fault = givenUp.at(indexOf(turns[unasked].side));
    }
    return answers;
}

Conversation::Exchange OutsidePlayer::ask(std::span<const Turn> turns, const Control& control) {
    if (!m_conversation) {
        m_conversation.emplace(m_launch, m_side, m_moveTime, *m_conduct);
    }
    Conversation::Exchange exchange = m_conversation->ask(turns, control);
    if (!exchange.breakdown && shouldCountLines(exchange.answers)) {
        exchange.breakdown = m_conversation->conclude(turns.size() - 1, control);
        if (!exchange.breakdown) {
            m_conversation.reset();
        }
    }
    if (!exchange.breakdown) {
        m_answeredBefore = makeTower(pilesTopFirst(turns.back().tower));
    }
    return exchange;
}

/// An illegal move may be another tower's answer, shifted by a line that has not shown yet.
/// Finding out costs a process, so for a player whose lines add up it is done ever more rarely.
bool OutsidePlayer::shouldCountLines(const std::vector<Answer>& answers) {
    const auto isIllegal = [](const Answer& answer) {
        return answer.fault && answer.fault->reason == Ending::IllegalMove;
    };
    const bool illegal = std::ranges::any_of(answers, isIllegal);
    if (m_conduct->summary().habits.contains(Conduct::Habit::AddsLines)) {
        return illegal || answers.size() > 1;
    }
    return illegal && !m_launch.hosted && std::has_single_bit(++m_batchesWithIllegalMoves);
}

OutsidePlayer::Retrial OutsidePlayer::askAlone(const Turn& turn, const Answer& accusation,
                                               const Control& control) {
    const auto started = std::chrono::steady_clock::now();
    std::optional<Conversation> alone(std::in_place, m_launch, m_side, m_moveTime, *m_conduct);

    // Another tower goes first in two cases. It uses up the time allowed for starting, which would
    // excuse a slow answer; and it tells one bad tower from a player that never answers.
    if (accusation.fault->reason == Ending::Deadline || !m_conduct->summary().hasAnswered) {
        const bool sameTower = m_answeredBefore.toString() == accusation.fault->tower;
        const TowerNim other = sameTower
                                   ? parseTower(accusation.fault->tower == "2 3" ? "3 2" : "2 3")
                                   : m_answeredBefore;
        if (alone->ask(std::array{Turn{other.view(), turn.side, turn.random}}, control).breakdown) {
            if (!m_conduct->summary().hasAnswered) {
                if (m_launch.hosted && accusation.fault->reason == Ending::Crash) {
                    requireItCanBeMade(m_launch, m_side, std::chrono::steady_clock::now() - started,
                                       control);
                }
                m_conduct->giveUp();
                return {accusation, true};
            }
            m_conduct->noteRestart();
            alone.emplace(m_launch, m_side, m_moveTime, *m_conduct);
        }
    }
    Conversation::Exchange exchange = alone->ask(std::array{turn}, control);
    if (!exchange.breakdown) {
        exchange.breakdown = alone->conclude(0, control);
    }
    if (!exchange.breakdown) {
        return {exchange.answers.front(), false};
    }
    m_conduct->noteRestart();
    return {alone->forfeit(turn, exchange.breakdown->reason, exchange.breakdown->what), true};
}

} // namespace playbench
