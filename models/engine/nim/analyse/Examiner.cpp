#include "models/engine/nim/analyse/Examiner.h"

namespace playbench {

bool wasAsked(const Answer& answer) {
    return !answer.fault || answer.fault->reason != Ending::GivenUp;
}

Examiner::Examiner(const Contestant& contestant)
    : m_contestant(contestant), m_sides(contestant.moveSources()) {}

void Examiner::examine(std::vector<Probe>& probes, std::size_t askAgainEvery, Random random,
                       const JobControl& control) const {
    for (const Side side : {Side::Left, Side::Right}) {
        std::vector<Turn> turns;
        turns.reserve(probes.size());
        for (const Probe& probe : probes) {
            turns.push_back(turnOn(probe.tower, side, random));
        }
        const std::vector<Answer> answers = on(side)->answer(turns, control);

        // Repeat the questions in reverse order, to catch a player whose answer depends on the
        // previous question.
        std::vector<Turn> repeats;
        std::vector<std::size_t> repeated;
        for (std::size_t i = probes.size(); i-- > 0;) {
            probes[i].answers.at(indexOf(side)) = answers[i];
            if (i % askAgainEvery == 0 && !answers[i].fault) {
                repeats.push_back(turns[i]);
                repeated.push_back(i);
            }
        }
        for (std::size_t turn = 0; const Answer& again : on(side)->answer(repeats, control)) {
            const std::size_t i = repeated[turn++];
            if (again.take != answers[i].take && wasAsked(again)) {
                probes[i].conflictingMoves = {answers[i].take, again.take};
                probes[i].answers.at(indexOf(side)) = again.fault ? again : answers[i];
            }
        }
    }
}

std::uint64_t nextBatchSize(std::uint64_t done, std::chrono::steady_clock::time_point start) {
    const bool quick = std::chrono::steady_clock::now() - start < std::chrono::milliseconds(500);
    return 1 + (quick ? 4 * done : done / 4);
}

} // namespace playbench
