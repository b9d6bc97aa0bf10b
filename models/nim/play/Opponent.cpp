#include "models/nim/play/Opponent.h"

#include "models/engine/text/Wording.h"

namespace playbench {

Opponent::Opponent(const std::string& player, const ProgramRules& rules)
    : m_entrant(player, rules) {
    // An endless job, allowed one item for each question: its thread keeps the process alive.
    auto worker = [entrant = m_entrant, question = m_question,
                   moveSource = std::shared_ptr<MoveSource>()](Chunk /*chunk*/,
                                                               const JobControl& control) mutable {
        if (!moveSource) {
            moveSource = entrant.ready(control).moveSource(Side::Right);
        }
        std::unique_lock guard(question->mutex);
        const Position tower = question->tower;
        Random random = question->random;
        guard.unlock();
        const Answer answer =
            moveSource->answer(std::array{turnOn(tower, Side::Right, random)}, control).front();
        return [answer](Answer& latest) { latest = answer; };
    };
    m_job.reset(std::make_unique<Job<Answer>>(Runner::Plan{.items = unlimited, .allowed = 0},
                                              Answer{}, [worker] { return worker; }));
    connect(&m_job, &JobWatcher::polled, this, &Opponent::poll);
}

void Opponent::ask(const Position& tower, Random random) {
    {
        const std::scoped_lock guard(m_question->mutex);
        m_question->tower = tower;
        m_question->random = random;
    }
    m_open = true;
    m_job->allow(++m_asked);
    m_job.wake();
}

void Opponent::poll() {
    if (m_job.isWatching() || !std::exchange(m_open, false)) {
        return;
    }
    if (m_job->failure()) {
        emit failed(messageOf(m_job->failure()));
    } else {
        emit answered(m_job->snapshot());
    }
}

} // namespace playbench
