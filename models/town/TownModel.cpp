#include "models/town/TownModel.h"

#include "models/runs/Wording.h"

#include <QDeadlineTimer>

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
    {QT_TRANSLATE_NOOP("playbench::TownModel", "Flat out"), TownSpeed::Unit::AllThatFits, 33ms},
}};

/// Flat out, the rounds get this much of each frame; the rest is for drawing and input.
constexpr auto sliceOfFrame = 15ms;

} // namespace

TownModel::Run::Run(const TownSettings& settings)
    : simulation(setUpTown(settings)), satisfaction(simulation.verdicts(), settings.seed),
      history(satisfaction.meanByPreference(simulation.holdings())) {}

TownModel::TownModel(const TownSettings& settings, QObject* parent)
    : TableModel({{tr("Kid")},
                  {tr("Preference")},
                  {tr("Holds")},
                  {tr("Began with")},
                  {tr("Satisfaction"), Qt::AlignRight},
                  {tr("Change"), Qt::AlignRight}},
                 parent),
      m_run(settings) {
    m_log.reset({simulation().verdicts(), &town()});
    setSpeed(0);
    connect(&m_timer, &QTimer::timeout, this, &TownModel::tick);
}

void TownModel::reset(const TownSettings& settings) {
    Run fresh(settings);
    setRunning(false);
    beginResetModel();
    m_run = std::move(fresh);
    m_log.reset({simulation().verdicts(), &town()});
    endResetModel();
    emit advanced();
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
    const std::optional<Encounter> encounter = m_run.simulation.step();
    notePoint();
    announce(encounter ? std::span(&*encounter, 1) : std::span<const Encounter>());
    if (encounter) {
        emit stepped(*encounter);
    }
}

void TownModel::nextRound() {
    std::vector<Encounter> seen;
    finishRoundObserved(seen);
    announce(seen);
}

void TownModel::setRunning(bool running) {
    if (running == isRunning()) {
        return;
    }
    if (running) {
        m_timer.start();
        tick();
    } else {
        m_timer.stop();
    }
    emit runningChanged();
}

void TownModel::setSpeed(int speed) {
    m_speed = std::clamp(speed, 0, static_cast<int>(townSpeeds.size()) - 1);
    m_timer.setInterval(townSpeeds.at(m_speed).interval);
}

QString TownModel::text(std::size_t row, int column) const {
    const PreferenceId preference = town().kidPreferences()[row];
    const BasketId held = simulation().holdings().kids[row];
    const BasketId first = town().startingHoldings().kids[row];
    const double content = m_run.satisfaction.of(preference, held);
    const double change = content - m_run.satisfaction.of(preference, first);
    return QStringList{qString(town().kidName(row)),
                       qString(town().preferenceOf(row).name),
                       qString(town().basket(held).describe()),
                       qString(town().basket(first).describe()),
                       QString::number(content, 'f', 2),
                       QString::asprintf(change == 0 ? "%.2f" : "%+.2f", change)}
        .at(column);
}

void TownModel::tick() {
    switch (townSpeeds.at(m_speed).unit) {
    case TownSpeed::Unit::Encounter:
        return step();
    case TownSpeed::Unit::Round:
        return nextRound();
    case TownSpeed::Unit::AllThatFits:
        return playFlatOut();
    }
}

void TownModel::playFlatOut() {
    for (const QDeadlineTimer deadline(sliceOfFrame, Qt::PreciseTimer); !deadline.hasExpired();) {
        m_run.simulation.finishRound();
        // Most of the change comes early, so points are taken at every 1% of the rounds so far.
        if (static_cast<double>(simulation().counts().rounds) >=
            1.01 * history().points().back().round) {
            notePoint();
        }
    }
    // Enough observed rounds to fill the log, so that it never shows a gap.
    std::vector<Encounter> seen;
    do {
        finishRoundObserved(seen);
    } while (!seen.empty() && seen.size() < EncounterLogModel::capacity);
    announce(seen);
}

void TownModel::finishRoundObserved(std::vector<Encounter>& seen) {
    Simulation& moving = m_run.simulation;
    const std::size_t left = moving.encountersPerRound() - moving.encountersIntoRound();
    if (left > EncounterLogModel::capacity) {
        moving.play(left - EncounterLogModel::capacity);
    }
    moving.finishRound([&](const Encounter& encounter) { seen.push_back(encounter); });
    notePoint();
}

void TownModel::notePoint() {
    const double part =
        static_cast<double>(simulation().encountersIntoRound()) /
        static_cast<double>(std::max<std::size_t>(1, simulation().encountersPerRound()));
    m_run.history.add(static_cast<double>(simulation().counts().rounds) + part,
                      m_run.satisfaction.meanByPreference(simulation().holdings()));
}

void TownModel::announce(std::span<const Encounter> seen) {
    m_log.add(seen);
    rowsChanged(0, rows() - 1);
    emit advanced();
}

} // namespace playbench
