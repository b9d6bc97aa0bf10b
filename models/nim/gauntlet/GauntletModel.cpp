#include "models/nim/gauntlet/GauntletModel.h"

#include "models/engine/text/Wording.h"
#include "rules/nim/Referee.h"

namespace playbench {
namespace {

constexpr std::chrono::milliseconds usualPoll = 2 * frameTime;
constexpr std::chrono::milliseconds flatOutPoll{100};

std::vector<GauntletModel::Lane> lanesFor(GauntletSettings settings, QStringList racers) {
    racers.prepend(settings.players[0]);
    Range{"The number of players in a race", 1, GauntletModel::maxLanes}.check(racers.size());
    // More threads than cores would only make players miss deadlines.
    settings.threads = std::max<std::uint64_t>(1, settings.threads / racers.size());
    std::vector<GauntletModel::Lane> lanes;
    for (const QString& racer : racers) {
        settings.players[0] = racer;
        lanes.push_back({settings, emptyResult(settings)});
    }
    return lanes;
}

} // namespace

GauntletModel::GauntletModel() {
    connect(&m_poller, &QTimer::timeout, this, &GauntletModel::poll);
    connect(&m_names, &PlayerNames::changed, this, [this] { m_games.setNames(sideNames()); });
    connect(&m_replay, &ReplayModel::changed, this, [this] {
        if (showsLiveGame() && m_replay.isAtEnd()) {
            publish(m_watched, *std::exchange(m_pendingResult, std::nullopt));
        }
    });
    connect(&m_replay, &ReplayModel::ended, this, [this] {
        if (m_state == State::Running && !m_poller.isActive()) {
            applySpeed();
        }
    });
    prepare({});
}

Character GauntletModel::racer(std::size_t lane) const {
    if (m_characters) {
        return m_characters->front();
    }
    Character character = m_names.shown(lane);
    character.series = lane == 0 ? 0 : static_cast<int>(lane) + 1; // Colour 1 is Right's.
    return character;
}

Character GauntletModel::opponent() const {
    if (m_characters) {
        return m_characters->back();
    }
    Character character = m_names.shown(m_lanes.size());
    character.series = 1;
    return character;
}

std::uint64_t GauntletModel::played() const {
    std::uint64_t fewest = unlimited;
    for (const Lane& lane : m_lanes) {
        if (lane.failure.isEmpty()) {
            fewest = std::min(fewest, lane.result.tally.games());
        }
    }
    return fewest == unlimited ? result().tally.games() : fewest;
}

bool GauntletModel::showsLiveGame() const {
    return m_pendingResult && m_replay.record() == m_pendingResult->recentGame.get();
}

QString GauntletModel::problems() const {
    QStringList lines;
    for (std::size_t i = 0; i < m_lanes.size(); ++i) {
        GauntletResult named = m_lanes[i].result;
        named.names = {racer(i).name, opponent().name};
        if (!m_lanes[i].failure.isEmpty()) {
            lines << "" << m_lanes[i].failure;
        }
        lines << named.forfeitReport(Forfeits::keptPerReason, 1);
    }
    return lines.join('\n').trimmed();
}

void GauntletModel::prepare(const GauntletSettings& settings, const QStringList& rivals) {
    m_lanes = lanesFor(settings, rivals);
    discardJobs();
    m_fetcher.stop();
    m_pendingResult.reset();
    m_watched = 0;
    m_state = State::Ready;
    m_pace.isRace = isRace();
    updateNames();
    m_games.setFinder({});
    m_replay.load(nullptr);
    NimGame first;
    deal(first, settings.positions(), settings.seed, 0, starterOf(0));
    m_replay.tower()->show(first.tower(), first.mover());
    setState(State::Ready);
}

void GauntletModel::start(const GauntletSettings& settings, const QStringList& rivals) {
    std::vector<std::unique_ptr<GauntletJob>> jobs;
    for (const Lane& lane : lanesFor(settings, rivals)) {
        jobs.push_back(startGauntlet(lane.settings, Spectators::Live));
    }
    prepare(settings, rivals);
    m_jobs = std::move(jobs);
    for (std::size_t lane = 0; lane < m_lanes.size(); ++lane) {
        m_lanes[lane].result = m_jobs[lane]->snapshot();
    }
    m_games.setFinder(result().findGame);
    setState(State::Running);
    applySpeed();
}

void GauntletModel::showGames(const GauntletSettings& settings,
                              const std::shared_ptr<const std::vector<ReviewedGame>>& games,
                              std::uint64_t first) {
    m_fetcher.stop();
    m_lanes = {{settings, resultOf(games)}};
    m_lanes.front().settings.games = games->size();
    m_replay.load({games, &games->at(first)});
    setState(State::Finished);
    resumeReplay();
}

void GauntletModel::setFixedCharacters(const std::array<Character, 2>& characters) {
    m_characters = characters;
    setState(m_state);
}

void GauntletModel::pause() {
    if (isUnderWay()) {
        std::ranges::for_each(m_jobs, &GauntletJob::pause);
        m_poller.stop();
        setState(State::Paused);
    }
    m_replay.pause();
}

void GauntletModel::resume() {
    if (m_state == State::Paused) {
        m_fetcher.stop();
        setState(State::Running);
        applySpeed();
    }
}

void GauntletModel::stop() {
    discardJobs();
    m_fetcher.stop();
    m_pendingResult.reset();
    if (m_state != State::Ready) {
        m_replay.load(nullptr);
        setState(isUnderWay() ? State::Stopped : m_state);
    }
}

void GauntletModel::setSpeed(int speed) {
    m_pace.speed = std::clamp(speed, GauntletPace::automatic, GauntletPace::flatOut);
    if (m_state == State::Running) {
        applySpeed();
    } else if (m_replay.isPlaying()) {
        resumeReplay();
    }
}

void GauntletModel::watchLane(std::size_t lane) {
    if (lane == m_watched || lane >= m_lanes.size()) {
        return;
    }
    m_watched = lane;
    m_pendingResult.reset();
    m_fetcher.stop();
    m_games.setFinder(result().findGame);
    m_games.setNames(sideNames());
    m_games.setPlayed(result().explanation);
    if (m_state != State::Ready) {
        m_replay.load(nullptr);
    }
    setState(m_state);
    if (m_state == State::Running) {
        applySpeed();
    }
}

void GauntletModel::replayGame(std::uint64_t number) {
    if (number < result().tally.games()) {
        pause();
        fetch(number, true);
    }
}

void GauntletModel::stepForward() {
    pause();
    if (!m_replay.isAtEnd()) {
        m_replay.forward();
        return;
    }
    const std::uint64_t next = m_replay.record() != nullptr ? m_replay.record()->number + 1 : 0;
    if (next < result().tally.games()) {
        fetch(next, false);
    } else if (m_pendingResult) {
        m_replay.load(m_pendingResult->recentGame);
    } else if (!isUnderWay()) {
        stop(); // Go back to showing the result.
    } else {
        applySpeed();
    }
}

void GauntletModel::stepBack() {
    pause();
    if (m_replay.position() > 0) {
        m_replay.seek(m_replay.position() - 1);
    } else if (m_replay.record() != nullptr && m_replay.record()->number > 0) {
        fetch(m_replay.record()->number - 1, false);
    }
}

/// Returns whether games are shown move by move. While paused, the jobs play only one game at a
/// time, for the user to step through.
bool GauntletModel::watchesMoves() const {
    return m_state == State::Paused || m_pace.watchesMoves(result().tally.games());
}

void GauntletModel::setState(State state) {
    m_state = state;
    emit stateChanged();
    emit progressed();
}

/// Runs the jobs and the replay at the chosen speed, from the current game on.
void GauntletModel::applySpeed() {
    m_poller.stop();
    const ReplayPace pace = m_pace.liveReplay(result().tally.games());
    if (m_pendingResult && watchesMoves()) {
        if (!showsLiveGame()) {
            m_replay.load(m_pendingResult->recentGame);
        }
        if (m_state == State::Running) {
            m_replay.play(pace);
        }
        return;
    }
    m_pendingResult.reset();
    if (m_state == State::Running && !m_replay.isAtEnd() && !watchesMoves()) {
        m_replay.play(pace);
    }
    m_gamesAtPaceSet = result().tally.games();
    m_sincePaceSet.start();
    std::ranges::for_each(m_jobs, &GauntletJob::resume);
    m_poller.start(usualPoll);
    poll();
}

void GauntletModel::poll() {
    const bool watching = watchesMoves();
    const std::uint64_t allowed =
        watching
            ? result().tally.games() + 1
            : m_pace.allowed(m_gamesAtPaceSet, std::chrono::milliseconds(m_sincePaceSet.elapsed()));
    bool ended = true;
    for (std::size_t lane = 0; lane < m_lanes.size(); ++lane) {
        GauntletJob& job = *m_jobs[lane];
        job.allow(allowed);
        // Check this before the snapshot, so that a finished job's snapshot is its final one.
        ended = job.isFinished() && ended;
        if (job.failure() && m_lanes[lane].failure.isEmpty()) {
            m_lanes[lane].failure = messageOf(job.failure());
            emit progressed();
        }
        if (job.done() == m_lanes[lane].result.tally.games()) {
            continue;
        }
        GauntletResult latest = job.snapshot();
        if (lane == m_watched && watching && latest.tally.games() == allowed) {
            m_lanes[lane].result.names = latest.names;
            m_pendingResult = std::move(latest);
            updateNames();
        } else {
            publish(lane, std::move(latest));
        }
    }
    if (m_pendingResult) {
        applySpeed();
        return;
    }
    if (ended) {
        finish();
        return;
    }
    if (!m_lanes[m_watched].failure.isEmpty()) {
        const auto working = std::ranges::find(m_lanes, QString(), &Lane::failure);
        watchLane(static_cast<std::size_t>(working - m_lanes.begin()));
        return;
    }
    const auto& recent = result().recentGame;
    if (!watching && !m_replay.isPlaying() && recent && recent.get() != m_replay.record()) {
        m_replay.load(recent);
        m_replay.play(m_pace.liveReplay(result().tally.games()));
    }
    // Slow the polling gradually, so that a short gauntlet is seen to end at once.
    if (isFlatOut() && m_poller.intervalAsDuration() < flatOutPoll) {
        m_poller.setInterval(m_poller.intervalAsDuration() + frameTime / 2);
    }
}

void GauntletModel::publish(std::size_t lane, GauntletResult result) {
    m_lanes[lane].result = std::move(result);
    updateNames();
    if (lane == m_watched) {
        m_games.setPlayed(m_lanes[lane].result.explanation);
    }
    emit progressed();
}

void GauntletModel::finish() {
    discardJobs();
    m_replay.load(nullptr);
    const bool anyPlayed = std::ranges::count(m_lanes, QString(), &Lane::failure) > 0;
    setState(anyPlayed ? State::Finished : State::Failed);
}

void GauntletModel::discardJobs() {
    m_poller.stop();
    for (std::unique_ptr<GauntletJob>& job : std::exchange(m_jobs, {})) {
        discardJob(std::move(job));
    }
}

void GauntletModel::fetch(std::uint64_t number, bool thenPlay) {
    m_fetcher.replace([=, this,
                       finder = result().findGame](const JobControl& control) -> TaskQueue::Finish {
        auto found = finder(number, SearchDirection::Later, control);
        if (!found || found->number != number) {
            return [=, this] { emit missing(number); };
        }
        return [this, thenPlay, game = std::make_shared<const ReviewedGame>(std::move(*found))] {
            m_replay.load(game);
            if (thenPlay) {
                resumeReplay();
            }
        };
    });
}

void GauntletModel::updateNames() {
    std::vector<PlayerNames::Player> players;
    const auto add = [&players](const Lane& lane, Side side) {
        QString key = lane.settings.players.at(indexOf(side));
        while (std::ranges::count(players, key, &PlayerNames::Player::key) > 0) {
            key += '\n'; // A player that is entered twice gets two keys, and so two names.
        }
        players.push_back({key, lane.result.names.at(indexOf(side)),
                           faceOf(lane.result.builtIns.at(indexOf(side)))});
    };
    for (const Lane& lane : m_lanes) {
        add(lane, Side::Left);
    }
    add(m_lanes.at(m_watched), Side::Right);
    m_names.setPlayers(std::move(players));
}

} // namespace playbench
