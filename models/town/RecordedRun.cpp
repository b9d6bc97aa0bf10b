#include "models/town/RecordedRun.h"

#include "models/engine/text/RulesText.h"
#include "models/engine/town/ScriptRunner.h"
#include "models/engine/town/TownRun.h"
#include "rules/text/Text.h"

namespace playbench {

RecordedRun::RecordedRun(Simulation start, ScriptFaults faults)
    : m_simulation(std::move(start)), m_faults(std::move(faults)),
      m_satisfaction(std::make_shared<Satisfaction>(m_simulation.verdicts(), m_simulation.seed())),
      m_timeline(m_simulation), m_settling(m_simulation) {
    summarise(neverStop);
}

RecordedRun RecordedRun::start(std::shared_ptr<const Town> town, Seed seed,
                               const JobControl& control, const ScriptFaults* allowed) {
    ScriptFaults faults;
    const auto ask = [&](const Preference& preference, std::span<const Basket> baskets) {
        try {
            return runScript(preference, baskets, control);
        } catch (const ScriptError& error) {
            if (allowed != nullptr && std::ranges::none_of(*allowed, [&](const ScriptFault& fault) {
                    return fault.name == preference.name && fault.script == preference.script;
                })) {
                throw;
            }
            faults.push_back({preference.name, preference.script, messageOf(error)});
            // These only fill the table: a run with a fault is never played.
            return VerdictTable(baskets.size() * baskets.size(), Verdict::Equal);
        }
    };
    Simulation simulation(std::make_shared<const Verdicts>(std::move(town), ask), seed);
    return RecordedRun(std::move(simulation), std::move(faults));
}

RecordedRun RecordedRun::restarted(const std::shared_ptr<StageSession>& session) const {
    RecordedRun run({m_simulation.verdicts(), m_simulation.seed()}, m_faults);
    if (session) {
        run.m_code = std::make_shared<TownOnStudentCode>(run.m_simulation, session);
        run.m_simulation.useCoins(std::bind_front(&TownOnStudentCode::coinAt, run.m_code));
    }
    return run;
}

void RecordedRun::goToDifference(const Heartbeat& heartbeat) {
    const TownMoment moment = m_code->difference().value().moment;
    goTo(moment.round, heartbeat);
    play(moment.step, heartbeat);
}

std::size_t RecordedRun::bytes() const {
    constexpr std::size_t perResident = 64;
    const std::size_t tabled = std::min(town().baskets().size(), maxTabledBaskets);
    return m_timeline.bytes() + tabled * tabled * town().preferenceIdLimit() +
           perResident * (town().kidCount() + town().houseCount() + town().baskets().size());
}

bool RecordedRun::hasSettled() const {
    return m_faults.empty() && m_settling.round() &&
           m_simulation.counts().rounds >= std::max<std::uint64_t>(1, *m_settling.round());
}

std::vector<Encounter> RecordedRun::upcoming(std::size_t most) const {
    checkPlayable();
    std::vector<Encounter> encounters;
    Simulation(m_simulation).play(most, [&](const Encounter& next) { encounters.push_back(next); });
    return encounters;
}

void RecordedRun::play(std::size_t count, const Heartbeat& heartbeat) {
    checkPlayable();
    if (m_simulation.counts().rounds < roundsRange.most) {
        playObserved(count);
        record(heartbeat);
        summarise(heartbeat);
    }
}

void RecordedRun::stepBack(const Heartbeat& heartbeat) {
    const auto [round, step] = m_simulation.moment();
    if (round > 0 || step > 0) {
        goTo(step > 0 ? round : round - 1, heartbeat);
        const std::size_t played = step > 0 ? step : m_simulation.encountersPerRound();
        if (played > 1) {
            play(played - 1, heartbeat);
        }
    }
}

void RecordedRun::skipToNextSwap(const Heartbeat& heartbeat) {
    checkPlayable();
    Simulation ahead = m_simulation;
    const std::uint64_t rounds = lookAhead();
    std::optional<TownMoment> found;
    while (!found && ahead.counts().rounds < m_simulation.counts().rounds + rounds) {
        heartbeat();
        ahead.finishRound([&found, next = ahead.moment()](const Encounter& encounter) mutable {
            if (!found && encounter.swapped() && encounter.first.held != encounter.second.held) {
                found = next;
            }
            ++next.step;
        });
    }
    if (!found) {
        throw InputError(
            m_settling.canTell() && isSettled(*ahead.verdicts(), m_simulation.holdings())
                ? "There is no next swap: no basket can change hands any more."
                : "No baskets change hands in the next " + counted(rounds, "round") + ".");
    }
    if (found->round > m_simulation.counts().rounds) {
        goTo(found->round, heartbeat);
    }
    if (found->step > m_simulation.moment().step) {
        play(found->step - m_simulation.moment().step, heartbeat);
    }
}

void RecordedRun::skipToEnd(const Heartbeat& heartbeat) {
    const std::uint64_t end =
        std::min((m_simulation.counts().rounds / lookAhead() + 1) * lookAhead(), roundsRange.most);
    while (!hasSettled() && m_simulation.counts().rounds < end) {
        // In doubling strides, so that the timeline does not run far past the end.
        goTo(std::min(end, 2 * m_simulation.counts().rounds + 1), heartbeat);
    }
    stopWhereSettled(heartbeat);
}

/// Returns how many rounds take a second or two to play in a town of this size.
std::uint64_t RecordedRun::lookAhead() const {
    return std::clamp<std::uint64_t>(50'000'000 / town().kidCount(), 50, 1000);
}

void RecordedRun::stopWhereSettled(const Heartbeat& heartbeat) {
    if (hasSettled()) {
        const std::uint64_t round = std::max<std::uint64_t>(1, *m_settling.round());
        goTo(round - 1, heartbeat); // so that the last round is seen, and fills the log
        goTo(round, heartbeat);
    }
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
            playObserved(m_simulation.encountersPerRound());
        }
        record(heartbeat);
    }
    summarise(heartbeat);
}

void RecordedRun::playFor(std::chrono::milliseconds time, const Heartbeat& heartbeat) {
    checkPlayable();
    const auto end = std::chrono::steady_clock::now() + time;
    const std::uint64_t observed = roundsToFillLatest();
    while (std::chrono::steady_clock::now() < end && !hasSettled() &&
           m_simulation.counts().rounds + observed < roundsRange.most) {
        m_simulation.finishRound();
        record(heartbeat);
    }
    if (!hasSettled()) {
        goTo(m_simulation.counts().rounds + observed, heartbeat);
    }
    stopWhereSettled(heartbeat);
}

void RecordedRun::checkPlayable() const {
    if (!m_faults.empty()) {
        throw inputError(m_faults.front().cause);
    }
}

std::uint64_t RecordedRun::roundsToFillLatest() const {
    return 1 + latestKept / std::max<std::size_t>(1, m_simulation.encountersPerRound());
}

void RecordedRun::playObserved(std::size_t count) {
    count = std::min(count, m_simulation.encountersPerRound() - m_simulation.moment().step);
    if (count > latestKept) {
        m_simulation.play(count - latestKept);
    }
    m_simulation.play(std::min(count, latestKept),
                      [this](const Encounter& encounter) { m_latest.push_front(encounter); });
    m_latest.resize(std::min(m_latest.size(), latestKept));
}

void RecordedRun::record(const Heartbeat& heartbeat) {
    m_timeline.record(m_simulation);
    m_furthest = std::max(m_furthest, m_simulation.moment());
    if (m_simulation.counts().rounds >= m_settling.nextCheck()) {
        m_settling.check(m_simulation, heartbeat);
    }
}

void RecordedRun::summarise(const Heartbeat& heartbeat) {
    m_settling.check(m_simulation, heartbeat);
    m_outcomes = outcomesOf(*m_simulation.verdicts(), m_simulation.holdings());
    if (m_code) {
        const TownMoment now = m_simulation.moment();
        const std::optional<TownDifference> difference = m_code->difference();
        m_codeReport = {m_code->tally(),
                        difference && difference->moment == now ? difference : std::nullopt,
                        m_code->unfairCoin()};
        if (m_codeReport.difference) {
            m_codeReport.callToShow = difference->call;
        } else if (!m_codeReport.callToShow && !m_latest.empty()) {
            m_codeReport.callToShow = m_code->callBefore(now, m_latest.front());
        }
    }
}

} // namespace playbench
