#include "models/nim/GauntletModel.h"

#include "models/engine/text/Wording.h"
#include "rules/nim/Referee.h"

namespace playbench {
namespace {

using namespace std::chrono_literals;

/// Either the time for one move, or games in a second, or neither for flat out.
struct GauntletSpeed {
    const char* name;
    std::chrono::milliseconds moveTime;
    std::uint64_t gamesPerSecond;
};

constexpr std::array<GauntletSpeed, 7> gauntletSpeeds{{
    {QT_TRANSLATE_NOOP("playbench::GauntletModel", "Every move"), 700ms, 0},
    {QT_TRANSLATE_NOOP("playbench::GauntletModel", "Quick moves"), 160ms, 0},
    {QT_TRANSLATE_NOOP("playbench::GauntletModel", "5 games/s"), 0ms, 5},
    {QT_TRANSLATE_NOOP("playbench::GauntletModel", "50 games/s"), 0ms, 50},
    {QT_TRANSLATE_NOOP("playbench::GauntletModel", "1,000 games/s"), 0ms, 1000},
    {QT_TRANSLATE_NOOP("playbench::GauntletModel", "100,000 games/s"), 0ms, 100'000},
    {QT_TRANSLATE_NOOP("playbench::GauntletModel", "Flat out"), 0ms, 0},
}};

/// Towers that changed more often than this would only flicker.
constexpr qint64 shortestGlimpseMs = 150;

} // namespace

GauntletModel::GauntletModel(QObject* parent) : QObject(parent) {
    m_pacer.setInterval(2 * frameTime);
    connect(&m_pacer, &QTimer::timeout, this, &GauntletModel::allowMore);
    connect(&m_job, &JobWatcher::polled, this, &GauntletModel::poll);
    connect(&m_replay, &ReplayModel::ended, this, [this] {
        if (m_state == State::Running && m_heldBack) {
            publish(*std::exchange(m_heldBack, std::nullopt));
            keepPace();
        }
    });
    connect(&m_games, &GameTableModel::found, this, [this](const auto& record) {
        if (m_state != State::Running) {
            showRecord(record);
            m_replay.setMoveTime(gauntletSpeeds.front().moveTime);
            m_replay.play();
        }
    });
}

QStringList GauntletModel::speedNames() {
    QStringList names;
    for (const GauntletSpeed& speed : gauntletSpeeds) {
        names << tr(speed.name);
    }
    return names;
}

QString GauntletModel::problems() const {
    QStringList lines = m_state == State::Failed ? QStringList{m_failure} : QStringList();
    return (lines + m_result.forfeitReport(Forfeits::keptPerReason)).join('\n').trimmed();
}

void GauntletModel::prepare(const GauntletSettings& settings) {
    GauntletResult empty = emptyResult(settings);
    Game first;
    deal(first, PositionBuilder(settings.piles, settings.maxSize), settings.seed, 0, starterOf(0));
    m_job.reset();
    m_pacer.stop();
    m_settings = settings;
    m_heldBack.reset();
    m_result = std::move(empty);
    m_games.setFinder({});
    m_replay.load(nullptr, {});
    m_replay.tower()->show(first.tower(), first.mover());
    setState(State::Ready);
    emit progressed();
}

void GauntletModel::start(const GauntletSettings& settings) {
    auto job = startGauntlet(settings, Spectators::Live);
    prepare(settings);

    m_games.setFinder(job->snapshot().findGame);
    m_job.reset(std::move(job));
    setState(State::Running);
    keepPace();
    emit progressed();
}

void GauntletModel::pause() {
    if (m_state == State::Running) {
        m_job->pause();
        m_job.watch(nullptr);
        m_pacer.stop();
        m_replay.pause();
        setState(State::Paused);
    }
}

void GauntletModel::resume() {
    if (m_state == State::Paused) {
        m_job->resume();
        setState(State::Running);
        keepPace();
    }
}

void GauntletModel::stop() {
    if (isUnderWay()) {
        m_job.reset();
        m_pacer.stop();
        m_replay.pause();
        m_heldBack.reset();
        setState(State::Stopped);
    }
}

void GauntletModel::setSpeed(int speed) {
    m_speed = std::clamp(speed, 0, static_cast<int>(gauntletSpeeds.size()) - 1);
    if (m_state == State::Running) {
        keepPace();
    }
}

void GauntletModel::replayGame(std::uint64_t number) {
    if (number < m_games.played()) {
        pause();
        m_games.reveal(number);
        m_games.fetch(number);
    }
}

bool GauntletModel::watchesMoves() const {
    return gauntletSpeeds.at(m_speed).moveTime > 0ms;
}

void GauntletModel::setState(State state) {
    m_state = state;
    emit stateChanged();
}

/// Sets everything going at the chosen speed, from wherever the gauntlet now is.
void GauntletModel::keepPace() {
    const GauntletSpeed& speed = gauntletSpeeds.at(m_speed);
    m_pacer.stop();
    m_job.pollEveryFrame();
    if (watchesMoves() && m_heldBack) {
        if (m_replay.record() != m_heldBack->recentGame.get()) {
            showRecord(m_heldBack->recentGame);
        }
        m_replay.setMoveTime(speed.moveTime);
        m_replay.play();
        return;
    }
    m_replay.pause();
    m_heldBack.reset();
    if (watchesMoves()) {
        m_job->allow(m_result.tally.games() + 1);
    } else if (speed.gamesPerSecond > 0) {
        m_gamesAtPaceSet = m_job->begun();
        m_sincePaceSet.start();
        m_pacer.start();
        allowMore();
    } else {
        m_job->allow(unlimited);
    }
    m_job.wake();
}

void GauntletModel::allowMore() {
    const auto elapsed = static_cast<std::uint64_t>(m_sincePaceSet.elapsed());
    m_job->allow(m_gamesAtPaceSet + 1 + elapsed * gauntletSpeeds.at(m_speed).gamesPerSecond / 1000);
    m_job.wake();
}

void GauntletModel::poll() {
    GauntletResult latest = m_job->snapshot();
    const std::uint64_t fresh = latest.tally.games() - m_result.tally.games();
    if (watchesMoves() && fresh == 1) {
        m_job.watch(nullptr);
        m_heldBack = std::move(latest);
        keepPace();
        return;
    }
    if (fresh > 0) {
        publish(std::move(latest));
        if (!m_sinceGameShown.isValid() || m_sinceGameShown.hasExpired(shortestGlimpseMs) ||
            m_job.hasEnded()) {
            showRecord(m_result.recentGame);
        }
    }
    if (m_job.hasEnded()) {
        const std::exception_ptr failure = m_job->failure();
        m_failure = failure ? messageOf(failure) : QString();
        m_job.reset();
        m_pacer.stop();
        setState(failure ? State::Failed : State::Finished);
    } else if (watchesMoves() && fresh > 0) {
        keepPace();
    } else if (m_speed + 1 == std::ssize(gauntletSpeeds)) {
        m_job.easeOff();
    }
}

void GauntletModel::publish(GauntletResult result) {
    m_result = std::move(result);
    m_games.setPlayed(m_result.tally.games());
    emit progressed();
}

void GauntletModel::showRecord(std::shared_ptr<const GameRecord> record) {
    const GauntletResult& named = m_heldBack ? *m_heldBack : m_result;
    m_sinceGameShown.start();
    m_replay.load(std::move(record), {qString(named.names[0]), qString(named.names[1])});
}

} // namespace playbench
