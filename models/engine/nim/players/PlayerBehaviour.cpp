#include "models/engine/nim/players/PlayerBehaviour.h"

#include <array>

namespace playbench {

std::vector<std::string> PlayerBehaviour::Summary::notes() const {
    constexpr std::array advice{
        "It skips lines: it read a position and did not answer. Print exactly one line for each "
        "position.",
        "It adds lines: it printed more lines than there were positions. Print exactly one line "
        "for "
        "each position.",
        "It answered only when its input ended. Flush standard output after each answer, and "
        "answer each line as it comes.",
        "It printed something that is not a number. Standard output is for answers; send debugging "
        "text to standard error.",
        "It printed a number with a decimal point. Print a whole number: in Python, divide with // "
        "and not /."};
    std::vector<std::string> sentences;
    if (stackOverflow) {
        sentences.emplace_back("It kept overflowing the stack, so the audit stopped early.");
    } else if (hasOnlyForfeited) {
        sentences.emplace_back(
            "It forfeited on every position so far, so the audit stopped early.");
    } else if (givenUp) {
        sentences.push_back("It was given up after " +
                            (restarts >= mostRestarts ? std::to_string(mostRestarts) + " restarts"
                                                      : "it was started twice and gave no answer") +
                            ", and loses all its remaining games.");
    }
    if (transientFault && !habits.contains(Habit::AddsLines) &&
        !habits.contains(Habit::SkipsLines)) {
        const std::string& errors = *transientFault->errorTail;
        sentences.push_back(
            "It failed once, but not when it was asked about the same position again. That "
            "caused a restart, but did not lose a game. "
            "It must go on answering until its input ends. Restarts: " +
            std::to_string(restarts) +
            ". The first was for this: " + std::string(toText(transientFault->reason)) +
            ", with the answer " + transientFault->answer + "." +
            (errors.empty()
                 ? ""
                 : " Its standard error ended: " +
                       errors.substr(errors.size() - std::min<std::size_t>(errors.size(), 300))));
    }
    for (const Habit habit : habits) {
        sentences.emplace_back(advice.at(static_cast<std::size_t>(habit)));
    }
    return sentences;
}

void PlayerBehaviour::noteAnswer() {
    const std::scoped_lock guard(m_mutex);
    m_summary.hasAnswered = true;
}

void PlayerBehaviour::noteUse(std::chrono::steady_clock::duration time, std::size_t bytesPrinted) {
    const std::scoped_lock guard(m_mutex);
    m_summary.timeUsed += time;
    m_summary.bytesPrinted += bytesPrinted;
}

void PlayerBehaviour::noteRestart() {
    const std::scoped_lock guard(m_mutex);
    if (!m_summary.givenUp) {
        m_summary.givenUp = ++m_summary.restarts >= mostRestarts;
    }
}

void PlayerBehaviour::note(Habit habit) {
    const std::scoped_lock guard(m_mutex);
    m_summary.habits.insert(habit);
}

void PlayerBehaviour::noteTransientFault(const std::shared_ptr<const Fault>& fault) {
    const std::scoped_lock guard(m_mutex);
    if (!m_summary.transientFault) {
        m_summary.transientFault = fault;
    }
}

void PlayerBehaviour::giveUp() {
    const std::scoped_lock guard(m_mutex);
    m_summary.givenUp = true;
}

PlayerBehaviour::Summary PlayerBehaviour::summary() const {
    const std::scoped_lock guard(m_mutex);
    return m_summary;
}

} // namespace playbench
