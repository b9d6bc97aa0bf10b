#include "models/town/TownModel.h"

namespace playbench {
namespace {

using namespace std::chrono_literals;

struct TownSpeed {
    enum class Unit { Encounter, Round, AllThatFits };

    const char* name;
    Unit unit;
    std::chrono::milliseconds interval;
};

constexpr std::array<TownSpeed, 6> townSpeeds{{
    {QT_TRANSLATE_NOOP("playbench::TownModel", "Time to read"), TownSpeed::Unit::Encounter, 6000ms},
    {QT_TRANSLATE_NOOP("playbench::TownModel", "Brisk"), TownSpeed::Unit::Encounter, 2400ms},
    {QT_TRANSLATE_NOOP("playbench::TownModel", "All at once"), TownSpeed::Unit::Round, 5000ms},
    {QT_TRANSLATE_NOOP("playbench::TownModel", "Quick rounds"), TownSpeed::Unit::Round, 1500ms},
    {QT_TRANSLATE_NOOP("playbench::TownModel", "10 rounds/s"), TownSpeed::Unit::Round, 100ms},
    {QT_TRANSLATE_NOOP("playbench::TownModel", "Flat out"), TownSpeed::Unit::AllThatFits, 10ms},
}};

/// Animation times for an encounter or a round that the user asks for with a button.
constexpr auto encounterTime = 4500ms;
constexpr auto roundTime = 3500ms;

/// An animation shorter than this could not be followed, so it is skipped.
constexpr auto shortestAnimation = 1s;

/// At the top speed, rounds are played for this long between repaints.
constexpr auto flatOutSlice = 40ms;

/// Returns a Move that plays `count` encounters.
auto playing(std::size_t count) {
    return [count](RecordedRun& run, const Heartbeat& heartbeat) {
        if (count > 0) {
            run.play(count, heartbeat);
        }
    };
}

auto goingTo(std::uint64_t round) {
    return [round](RecordedRun& run, const Heartbeat& heartbeat) { run.goTo(round, heartbeat); };
}

std::shared_ptr<StageSession> sessionOf(const RecordedRun& run) {
    return run.code() ? run.code()->session() : nullptr;
}

} // namespace

TownModel::TownModel(const TownSettings& settings)
    : m_run(std::make_shared<RecordedRun>(setUpTown(settings))) {
    setSpeed(0);
    connect(&m_animation, &TownAnimation::changed, this, &TownModel::followRings);
    connect(&m_timer, &QTimer::timeout, this, &TownModel::tick);
    connect(&m_animation, &TownAnimation::ended, this, [this] {
        if (isRunning()) {
            tick();
        }
    });
    connect(&m_animation, &TownAnimation::encountersDue, this, [this](std::size_t count) {
        m_tasks.add([this, count] { return makeWork(playing(count)); });
    });
}

void TownModel::setRun(Run run) {
    setRunning(false);
    m_animation.clear();
    emit aboutToRestart(run->town());
    m_run = std::move(run);
    emit restarted();
    emit advanced();
    if (sessionOf(*m_run) != m_session) {
        play(playing(0));
    }
}

void TownModel::useCode(std::shared_ptr<StageSession> session, std::uint64_t round) {
    constexpr std::uint64_t mostReplayed = 100'000; // encounters
    const bool wasOnCode = std::exchange(m_session, std::move(session)) != nullptr;
    if (!wasOnCode && !m_session) {
        return;
    }
    const TownMoment now = simulation().moment();
    const std::uint64_t reached =
        now.round + (now.step > 0 || m_run->codeReport().difference ? 1 : 0);
    const std::uint64_t again = std::min(
        reached, mostReplayed / std::max<std::size_t>(1, simulation().encountersPerRound()));
    const std::uint64_t end = std::max(round, wasOnCode && m_session ? again : 0);
    setRunning(false);
    if (end > 0) {
        play(goingTo(end));
    } else {
        play(playing(0));
    }
}

bool TownModel::isFlatOut() const {
    return isRunning() && townSpeeds.at(m_speed).unit == TownSpeed::Unit::AllThatFits;
}

QStringList TownModel::speedNames() {
    QStringList names;
    for (const TownSpeed& speed : townSpeeds) {
        names << tr(speed.name);
    }
    return names;
}

void TownModel::setAnimated(Animated animated) {
    if (std::exchange(m_animated, animated) > animated && m_animation.act()) {
        m_animation.skipToEnd();
    }
}

void TownModel::replay(const Encounter& encounter) {
    setRunning(false);
    m_animation.begin(
        {TownAnimation::Kind::Replay, {encounter}, TownAnimation::Beat::Offer, stepTime()});
}

void TownModel::playBestTrades(std::shared_ptr<const std::vector<TradeRing>> rings) {
    setRunning(false);
    m_animation.begin(
        {.kind = TownAnimation::Kind::Best, .time = stepTime(), .rings = std::move(rings)});
}

void TownModel::send(Resident kid, Resident host, std::uint64_t tries) {
    setRunning(false);
    m_tasks.add([=, this] {
        return makeWork(playing(0), [=, first = std::exchange(m_trialsMade, m_trialsMade + tries),
                                     time = stepTime()](RecordedRun& run, const Heartbeat&) {
            const Trials trials = tryEncounters(run.simulation(), kid.index, host, first, tries);
            return TownAnimation::Act{TownAnimation::Kind::Trial,
                                      {trials.last},
                                      tries > 1 ? TownAnimation::Beat::Result
                                                : TownAnimation::Beat::Offer,
                                      time,
                                      trials};
        });
    });
}

void TownModel::followRings() {
    m_afterRings.reset();
    if (const auto& act = m_animation.act(); act && act->rings) {
        Holdings holdings = town().startingHoldings();
        for (const TradeRing& ring : std::span(*act->rings).first(act->ringsDone)) {
            passBaskets(holdings, ring);
        }
        m_afterRings.emplace(holdings, outcomesOf(*simulation().verdicts(), holdings));
    }
}

const Holdings& TownModel::shownHoldings() const {
    return m_afterRings ? m_afterRings->first : simulation().holdings();
}

const Outcomes& TownModel::shownOutcomes() const {
    return m_afterRings ? m_afterRings->second : m_run->outcomes();
}

TownModel::ActTime TownModel::stepTime() const {
    return m_inBeats ? ActTime() : encounterTime;
}

void TownModel::step() {
    if (m_animation.isWaiting()) {
        m_animation.nextBeat();
    } else {
        playNext(TownAnimation::Kind::Encounter, stepTime());
    }
}

void TownModel::stepBack() {
    // An encounter that is only being animated is undone by cancelling the animation.
    if (m_animation.pendingEncounters() > 0) {
        m_animation.clear();
    } else {
        play(&RecordedRun::stepBack);
    }
}

void TownModel::nextSwap() {
    playNext(TownAnimation::Kind::Encounter, stepTime(), &RecordedRun::skipToNextSwap);
}

void TownModel::nextRound() {
    playNext(TownAnimation::Kind::Round, roundTime);
}

void TownModel::skipToEnd() {
    if (const auto& act = m_animation.act(); act && act->rings) {
        return m_animation.begin({.kind = act->kind,
                                  .beat = TownAnimation::Beat::Result,
                                  .rings = act->rings,
                                  .ringsDone = act->rings->size()});
    }
    setRunning(false);
    play(&RecordedRun::skipToEnd);
}

void TownModel::goTo(std::uint64_t round) {
    setRunning(false);
    m_tasks.addLatest([=, this] { // dragging the timeline asks for many rounds
        m_animation.clear();
        return makeWork(goingTo(round));
    });
}

void TownModel::reset() {
    setRunning(false);
    play([](RecordedRun& run, const Heartbeat&) { run = run.restarted(sessionOf(run)); });
}

void TownModel::setRunning(bool running) {
    if (running == isRunning() || !isPlayable() || (running && m_run->codeReport().difference)) {
        return;
    }
    if (running) {
        m_timer.start();
        if (m_animation.pendingEncounters() > 0) {
            m_animation.setTime(encounterTime);
        } else {
            m_animation.clear();
        }
        tick();
    } else {
        m_timer.stop();
        if (m_animation.pendingEncounters() > 0) {
            m_animation.setTime(std::nullopt);
        }
    }
    emit runningChanged();
}

void TownModel::setSpeed(int speed) {
    m_speed = std::clamp(speed, 0, static_cast<int>(townSpeeds.size()) - 1);
    m_timer.setInterval(townSpeeds.at(m_speed).interval);
    if (isRunning()) {
        m_animation.skipToEnd(); // so that the new speed is felt at once
    }
}

TaskQueue::Work TownModel::makeWork(const Move& move, const FindAct& findAct) {
    return [=, this, before = m_run, session = m_session](const JobControl& control) {
        const Run start = sessionOf(*before) == session
                              ? before
                              : std::make_shared<RecordedRun>(before->restarted(session));
        auto after = std::make_shared<RecordedRun>(*start);
        std::optional<TownAnimation::Act> act;
        try {
            const TownOnStudentCode::JobScope jobScope(start->code().get(), control);
            move(*after, heartbeatOf(control));
            act = findAct ? findAct(*after, heartbeatOf(control)) : std::nullopt;
        } catch (const TownDiffers&) {
            *after = *start;
            after->goToDifference(heartbeatOf(control));
            act = {TownAnimation::Kind::Difference,
                   {after->codeReport().difference.value().encounter},
                   TownAnimation::Beat::Verdicts};
        }
        return [this, after, act] {
            m_run = after;
            if (act && act->kind == TownAnimation::Kind::Difference) {
                setRunning(false);
            }
            if (act) {
                m_animation.begin(*act);
            }
            emit advanced();
            if (m_run->hasSettled() && !m_animation.act()) {
                setRunning(false);
            }
        };
    };
}

void TownModel::play(const Move& move) {
    m_tasks.add([this, move] {
        m_animation.clear();
        return makeWork(move);
    });
}

/// Plays any pending encounters, then `first`, and then the next encounter or round. That last one
/// is animated if the visible view can do so.
void TownModel::playNext(TownAnimation::Kind kind, ActTime time, const Move& first) {
    m_tasks.add([=, this] {
        const bool isRound = kind == TownAnimation::Kind::Round;
        const bool animated = m_animated >= (isRound ? Animated::Rounds : Animated::Encounters) &&
                              time.value_or(shortestAnimation) >= shortestAnimation;
        const std::size_t pendingEncounters = m_animation.pendingEncounters();
        m_animation.clear();
        return makeWork(
            playing(pendingEncounters),
            [=](RecordedRun& run, const Heartbeat& heartbeat) -> std::optional<TownAnimation::Act> {
                if (first) {
                    first(run, heartbeat);
                }
                const std::size_t count = isRound ? run.simulation().encountersPerRound() : 1;
                if (animated && run.simulation().encountersPerRound() > 0) {
                    return TownAnimation::Act{kind, run.upcoming(count), TownAnimation::Beat::Offer,
                                              time};
                }
                run.play(count, heartbeat);
                return std::nullopt;
            });
    });
}

void TownModel::tick() {
    if (m_tasks.isBusy() || m_animation.act()) {
        return;
    }
    if (m_run->hasSettled() || simulation().counts().rounds == roundsRange.most) {
        setRunning(false);
        return;
    }
    const TownSpeed& speed = townSpeeds.at(m_speed);
    switch (speed.unit) {
    case TownSpeed::Unit::Encounter:
        return playNext(TownAnimation::Kind::Encounter, speed.interval);
    case TownSpeed::Unit::Round:
        return playNext(TownAnimation::Kind::Round, speed.interval);
    case TownSpeed::Unit::AllThatFits:
        return play([](RecordedRun& run, const Heartbeat& heartbeat) {
            run.playFor(flatOutSlice, heartbeat);
        });
    }
}

} // namespace playbench
