#include "models/tournament/TournamentEveningModel.h"

namespace playbench {

using namespace std::chrono_literals;

TournamentEveningModel::TournamentEveningModel(const TournamentModel* tournament)
    : m_tournament(tournament) {
    m_stepEnd.setSingleShot(true);
    connect(&m_stepEnd, &QTimer::timeout, this, [this] {
        if (m_isRevealed) {
            goTo(m_position + 1, false);
            return;
        }
        reveal();
        m_stepEnd.start(2s); // every result gets a moment, even if its game ran late
    });
    connect(tournament, &TournamentModel::stateChanged, this, [this] {
        const bool wasRunning =
            m_isRunning && m_tournament->state() == TournamentModel::State::Ready;
        rewind();
        setRunning(wasRunning);
    });
    connect(&m_replay, &ReplayModel::changed, this, [this] {
        if (!m_isRevealed && m_replay.record() != nullptr && m_replay.isAtEnd() &&
            m_replay.record()->number == m_decidingGame) {
            m_isRevealed = true;
            updateTable();
        }
        emit changed();
    });
    connect(&m_replay, &ReplayModel::ended, this, [this] {
        if (!m_isRevealed) {
            playGame(m_replay.record()->number + 1);
        }
    });
    connect(&m_tasks, &TaskQueue::failed, this, &TournamentEveningModel::reveal);
}

void TournamentEveningModel::setLength(std::chrono::milliseconds length) {
    m_length = length;
    if (m_position == 0 && !m_isRunning) {
        rewind();
    }
}

void TournamentEveningModel::rewind() {
    const bool isReady = m_tournament->state() == TournamentModel::State::Ready;
    m_rounds = isReady ? roundsOf(m_tournament->league()) : std::vector<LeagueRound>();
    m_steps = isReady ? planEvening(m_tournament->entrants().size(), m_rounds.size(),
                                    m_tournament->playoff(), m_length)
                      : std::vector<TournamentStep>(1);
    m_isRunning = false;
    goTo(0, true);
}

void TournamentEveningModel::setRunning(bool running) {
    m_isRunning = running && step().part != Part::Podium;
    if (m_isRunning && m_steps.size() > 1) {
        m_stepEnd.start();
        if (!m_isRevealed) {
            m_replay.play(pace());
        }
    } else {
        const auto left = m_stepEnd.isActive() ? m_stepEnd.remainingTimeAsDuration()
                                               : m_stepEnd.intervalAsDuration();
        m_stepEnd.stop();
        m_stepEnd.setInterval(left);
        m_replay.pause();
    }
    emit changed();
}

void TournamentEveningModel::next() {
    if (m_isRevealed) {
        if (m_position + 1 < m_steps.size()) {
            goTo(m_position + 1, false);
        }
    } else if (!m_replay.isPlaying() && !m_replay.isAtEnd()) {
        m_replay.forward();
    } else {
        reveal();
    }
}

void TournamentEveningModel::back() {
    if (m_position > 0) {
        goTo(m_position - 1, true);
    }
}

void TournamentEveningModel::skip() {
    const auto afterLeague = std::ranges::find_if(
        m_steps, [](const TournamentStep& one) { return one.part > Part::League; });
    const auto lastRound = static_cast<std::size_t>(afterLeague - m_steps.begin()) - 1;
    const bool isLeagueToCome =
        !m_rounds.empty() && (m_position < lastRound || (m_position == lastRound && !m_isRevealed));
    goTo(isLeagueToCome ? lastRound : m_steps.size() - 1, true);
    if (m_isRunning && m_steps.size() > 1) {
        m_stepEnd.start(std::min<std::chrono::milliseconds>(step().time, 8s));
    }
}

void TournamentEveningModel::goTo(std::size_t position, bool isRevealed) {
    m_tasks.stop();
    m_position = position;
    m_isRevealed = isRevealed;
    m_isRunning = m_isRunning && step().part != Part::Podium;
    m_stepEnd.stop();
    m_stepEnd.setInterval(step().time);
    if (m_isRunning && m_steps.size() > 1) {
        m_stepEnd.start();
    }
    loadFeaturedMatch();
    emit changed();
}

void TournamentEveningModel::loadFeaturedMatch() {
    const TournamentResult& league = m_tournament->league();
    m_featured.reset();
    if (step().part == Part::Playoff) {
        const Playoff::Match& match = m_tournament->playoff().matches.at(step().first);
        m_featured = {{match.seats[0].front(), match.seats[1].front()}, match.wins()};
    } else if (step().part == Part::League) {
        if (const auto pair = closestPairing(
                league, std::span(m_rounds).first(step().end).subspan(step().first))) {
            const auto [a, b] = *pair;
            m_featured = {*pair, {league.wins[a][b], league.wins[b][a]}};
        }
    }
    m_isRevealed = m_isRevealed || !m_featured;
    updateTable();
    m_replay.load(nullptr);
    if (step().part == Part::Playoff) {
        showGames(m_tournament->playoff().matches.at(step().first).games);
    } else if (m_featured) {
        m_tasks.replace([this, gamesOf = league.gamesOf,
                         pair = m_featured->entries](const JobControl& control) {
            return [this, games = std::make_shared<const PairGames>(
                              gamesOf(pair[0], pair[1], control))] { showGames(games); };
        });
    }
}

void TournamentEveningModel::showGames(std::shared_ptr<const PairGames> games) {
    m_decidingGame = decidingGameOf(*games);
    m_featured->games = std::move(games);
    if (m_isRevealed) {
        reveal();
    } else {
        playGame(m_decidingGame + 1 - gamesToShow());
    }
}

void TournamentEveningModel::playGame(std::size_t number) {
    m_replay.load({m_featured->games, &m_featured->games->at(number)});
    m_replay.play(pace());
}

void TournamentEveningModel::reveal() {
    m_isRevealed = true;
    updateTable();
    if (m_featured && m_featured->games) {
        m_replay.load({m_featured->games, &m_featured->games->at(m_decidingGame)});
        m_replay.seek(m_replay.length());
    }
    emit changed();
}

void TournamentEveningModel::updateTable() {
    std::size_t rounds = 0;
    if (step().part == Part::League) {
        rounds = m_isRevealed ? step().end : step().first;
    } else if (step().part > Part::League) {
        rounds = m_rounds.size();
    }
    m_results = m_tournament->state() == TournamentModel::State::Ready
                    ? leagueAfter(m_tournament->league(), std::span(m_rounds).first(rounds))
                    : TournamentResult();
    m_table = m_tournament->tableOf(m_results);
    emit tableChanged();
}

std::size_t TournamentEveningModel::matchesRevealed() const {
    if (step().part == Part::Playoff) {
        return m_isRevealed ? step().end : step().first;
    }
    return step().part == Part::Podium ? m_tournament->playoff().matches.size() : 0;
}

std::array<std::uint64_t, 2> TournamentEveningModel::score() const {
    if (m_isRevealed) {
        return m_featured->wins;
    }
    if (m_replay.record() == nullptr) {
        return {};
    }
    return winsIn(*m_featured->games, m_replay.record()->number + (m_replay.isAtEnd() ? 1 : 0));
}

/// Returns how many games to replay. A long step also shows the games before the deciding one.
std::size_t TournamentEveningModel::gamesToShow() const {
    return std::clamp<std::size_t>(step().time / 30s, 1, m_decidingGame + 1);
}

/// The games take about two thirds of the step, and the result has the rest.
ReplayPace TournamentEveningModel::pace() const {
    const auto time = step().time / static_cast<std::int64_t>(gamesToShow());
    return {std::min<std::chrono::milliseconds>(time / 20, 1300ms),
            std::min<std::chrono::milliseconds>(time / 7, 3500ms), 1,
            std::max(1s, std::chrono::duration_cast<std::chrono::seconds>(time * 9 / 20))};
}

} // namespace playbench
