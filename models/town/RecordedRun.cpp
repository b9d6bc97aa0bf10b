#include "models/town/RecordedRun.h"

#include "models/engine/town/TownRun.h"
#include "rules/text/Text.h"

namespace playbench {

RecordedRun::RecordedRun(Simulation start, ScriptFaults faults)
    : m_simulation(std::move(start)), m_faults(std::move(faults)),
      m_satisfaction(std::make_shared<Satisfaction>(m_simulation.verdicts(), m_simulation.seed())),
      m_timeline(m_simulation),
      m_history(m_satisfaction->meanByPreference(m_simulation.holdings())) {
    settle();
}

RecordedRun RecordedRun::restarted(Seed seed) const {
    return RecordedRun({m_simulation.verdicts(), seed}, m_faults);
}

double RecordedRun::elapsed() const {
    const auto [round, step] = m_simulation.moment();
    return static_cast<double>(round) +
           static_cast<double>(step) /
               static_cast<double>(std::max<std::size_t>(1, m_simulation.encountersPerRound()));
}

std::size_t RecordedRun::bytes() const {
    constexpr std::size_t perResident = 64;
    const std::size_t tabled = std::min(town().baskets().size(), maxTabledBaskets);
    return m_timeline.bytes() + tabled * tabled * town().preferenceIdLimit() +
           perResident * (town().kidCount() + town().houseCount() + town().baskets().size());
}

std::optional<Encounter> RecordedRun::step() {
    checkPlayable();
    if (m_simulation.counts().rounds == roundsRange.most) {
        return std::nullopt;
    }
    const std::optional<Encounter> encounter = m_simulation.step();
    if (encounter) {
        remember(*encounter);
    }
    record();
    settle();
    return encounter;
}

void RecordedRun::goTo(std::uint64_t round, const Heartbeat& heartbeat) {
    checkPlayable();
    round = std::min(round, roundsRange.most);
    const TownMoment firstObserved{round - std::min(round, roundsToFillLatest())};
    if (m_simulation.moment() > TownMoment{round} || m_simulation.moment() < firstObserved) {
        m_latest.clear();
        m_timeline.seek(m_simulation, std::min(firstObserved, m_furthest), heartbeat);
    }
    while (m_simulation.counts().rounds < round) {
        heartbeat();
        if (m_simulation.moment() < firstObserved) {
            m_simulation.finishRound();
        } else {
            finishRoundObserved();
        }
        record();
    }
    settle();
}

void RecordedRun::playFor(std::chrono::milliseconds time, const Heartbeat& heartbeat) {
    checkPlayable();
    const auto end = std::chrono::steady_clock::now() + time;
    const std::uint64_t observed = roundsToFillLatest();
    while (std::chrono::steady_clock::now() < end &&
           m_simulation.counts().rounds + observed < roundsRange.most) {
        m_simulation.finishRound();
        record();
    }
    goTo(m_simulation.counts().rounds + observed, heartbeat);
}

void RecordedRun::checkPlayable() const {
    if (!m_faults.empty()) {
        throw InputError(m_faults.front().cause.toStdString());
    }
}

std::uint64_t RecordedRun::roundsToFillLatest() const {
    return 1 + latestKept / std::max<std::size_t>(1, m_simulation.encountersPerRound());
}

void RecordedRun::finishRoundObserved() {
    const std::size_t left = m_simulation.encountersPerRound() - m_simulation.moment().step;
    if (left > latestKept) {
        m_simulation.play(left - latestKept);
    }
    m_simulation.finishRound([this](const Encounter& encounter) { remember(encounter); });
}

void RecordedRun::remember(const Encounter& encounter) {
    m_latest.push_front(encounter);
    m_latest.resize(std::min(m_latest.size(), latestKept));
}

void RecordedRun::record() {
    m_timeline.note(m_simulation);
    m_furthest = std::max(m_furthest, m_simulation.moment());
    // Most of the change comes early, so points are taken at every 1% of the rounds so far.
    if (elapsed() >= 1.01 * m_history.points().back().round) {
        addPoint();
    }
}

void RecordedRun::addPoint() {
    if (elapsed() > m_history.points().back().round) {
        m_history.add(elapsed(), m_satisfaction->meanByPreference(m_simulation.holdings()),
                      m_simulation.counts().swaps);
    }
}

void RecordedRun::settle() {
    addPoint();
    m_outcomes = outcomesOf(*m_simulation.verdicts(), m_simulation.holdings());
}

} // namespace playbench
