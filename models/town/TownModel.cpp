#include "models/town/TownModel.h"

#include <ranges>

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
    {QT_TRANSLATE_NOOP("playbench::TownModel", "Time to read"), TownSpeed::Unit::Encounter, 3500ms},
    {QT_TRANSLATE_NOOP("playbench::TownModel", "1 encounter/s"), TownSpeed::Unit::Encounter,
     1000ms},
    {QT_TRANSLATE_NOOP("playbench::TownModel", "4 encounters/s"), TownSpeed::Unit::Encounter,
     250ms},
    {QT_TRANSLATE_NOOP("playbench::TownModel", "2 rounds/s"), TownSpeed::Unit::Round, 500ms},
    {QT_TRANSLATE_NOOP("playbench::TownModel", "10 rounds/s"), TownSpeed::Unit::Round, 100ms},
    {QT_TRANSLATE_NOOP("playbench::TownModel", "Flat out"), TownSpeed::Unit::AllThatFits, 10ms},
}};

/// Flat out, the rounds go on for this long between one picture and the next.
constexpr auto flatOutSlice = 40ms;

} // namespace

TownModel::TownModel(const TownSettings& settings)
    : m_run(std::make_shared<RecordedRun>(setUpTown(settings))) {
    announce();
    setSpeed(0);
    connect(&m_timer, &QTimer::timeout, this, &TownModel::tick);
}

void TownModel::adopt(Run run) {
    setRunning(false);
    emit aboutToRestart(run->town());
    m_run = std::move(run);
    emit restarted();
    announce();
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

std::chrono::milliseconds TownModel::encounterTime() const {
    constexpr auto unhurried = 1400ms;
    return isRunning() ? std::min(unhurried, m_timer.intervalAsDuration() * 9 / 10) : unhurried;
}

void TownModel::step() {
    play([](RecordedRun& run, const Heartbeat&) { return run.step(); });
}

void TownModel::nextRound() {
    play([](RecordedRun& run, const Heartbeat& heartbeat) {
        run.goTo(run.simulation().counts().rounds + 1, heartbeat);
        return std::nullopt;
    });
}

void TownModel::goTo(std::uint64_t round) {
    setRunning(false);
    // Dragging the timeline asks for many rounds, and only the last one matters.
    if (const auto queued = m_queuedRound.lock()) {
        *queued = round;
        return;
    }
    auto wanted = std::make_shared<std::uint64_t>(round);
    m_queuedRound = wanted;
    m_tasks.add([this, wanted = std::move(wanted)] {
        m_queuedRound.reset();
        return workOf([end = *wanted](RecordedRun& run, const Heartbeat& heartbeat) {
            run.goTo(end, heartbeat);
            return std::nullopt;
        });
    });
}

void TownModel::reset() {
    setRunning(false);
    play([](RecordedRun& run, const Heartbeat&) {
        run = run.restarted(run.simulation().seed());
        return std::nullopt;
    });
}

void TownModel::setRunning(bool running) {
    if (running == isRunning() || !isPlayable()) {
        return;
    }
    const bool wasFlatOut = isFlatOut();
    if (running) {
        m_timer.start();
        tick();
    } else {
        m_timer.stop();
    }
    if (wasFlatOut) {
        fillLog();
    }
    emit runningChanged();
}

void TownModel::setSpeed(int speed) {
    m_speed = std::clamp(speed, 0, static_cast<int>(townSpeeds.size()) - 1);
    m_timer.setInterval(townSpeeds.at(m_speed).interval);
}

TaskQueue::Work TownModel::workOf(Move move) {
    return [this, before = m_run, move = std::move(move)](const JobControl& control) {
        auto after = std::make_shared<RecordedRun>(*before);
        return [this, after, encounter = move(*after, heartbeatOf(control))] {
            m_run = after;
            announce();
            if (encounter) {
                emit stepped(*encounter);
            }
        };
    };
}

void TownModel::play(Move move) {
    m_queuedRound.reset();
    m_tasks.add([this, move = std::move(move)] { return workOf(move); });
}

void TownModel::tick() {
    if (simulation().counts().rounds == roundsRange.most) {
        return setRunning(false);
    }
    if (m_tasks.isBusy()) {
        return;
    }
    switch (townSpeeds.at(m_speed).unit) {
    case TownSpeed::Unit::Encounter:
        return step();
    case TownSpeed::Unit::Round:
        return nextRound();
    case TownSpeed::Unit::AllThatFits:
        return play([](RecordedRun& run, const Heartbeat& heartbeat) {
            run.playFor(flatOutSlice, heartbeat);
            return std::nullopt;
        });
    }
}

void TownModel::announce() {
    fillLog();
    emit advanced();
}

void TownModel::fillLog() {
    // Flat out, nobody can scroll, and laying out the whole log would hold up every picture.
    const std::size_t most = isFlatOut() ? 12 : RecordedRun::latestKept;
    std::vector<EncounterLogModel::Entry> entries;
    for (const Encounter& encounter : m_run->latest() | std::views::take(most)) {
        entries.push_back({encounter});
    }
    m_log.reset(sharedTown(), std::move(entries));
}

} // namespace playbench
