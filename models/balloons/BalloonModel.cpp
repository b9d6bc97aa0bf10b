#include "models/balloons/BalloonModel.h"

#include "models/support/FrameTime.h"

namespace playbench {

using namespace std::chrono_literals;

BalloonModel::BalloonModel(Seed seed, GameClock clock)
    : m_clock(std::move(clock)), m_world(balloons::getInitialState(seed)) {
    m_frames.setInterval(frameTime);
    m_frames.setTimerType(Qt::PreciseTimer);
    connect(&m_frames, &QTimer::timeout, this, &BalloonModel::advance);
}

double BalloonModel::riseSinceTick() const {
    const auto thousandthsOfTick = m_played.count() * balloons::ticksPerSecond % 1000;
    return balloons::risePerTick * static_cast<double>(thousandthsOfTick) / 1000;
}

void BalloonModel::press(QPointF point) {
    if (inMainMenu(m_world)) {
        // Frantic clicking at the end of a game must not skip its result.
        if (!m_endedAt || m_clock() - *m_endedAt >= 1s) {
            begin();
        }
    } else if (m_paused) {
        setPaused(false);
    } else if (isTimeUp()) { // the game's last frame was dropped
        advance();
    } else {
        const double y = point.y() + riseSinceTick();
        const auto hit = balloonAt(m_world, point.x(), y);
        m_world = mouseEvent(m_world, point.x(), y, balloons::Mouse::Press);
        if (hit) {
            emit popped(*hit);
        }
        advance();
    }
}

void BalloonModel::startOrPause() {
    if (inMainMenu(m_world)) {
        begin();
    } else {
        setPaused(!m_paused);
    }
}

void BalloonModel::setPaused(bool paused) {
    advance();
    if (inMainMenu(m_world) || paused == m_paused) {
        return;
    }
    m_paused = paused;
    m_lastClockReading = m_clock();
    if (paused) {
        m_frames.stop();
    } else {
        m_frames.start();
    }
    emit changed();
}

void BalloonModel::setHighScore(int score) {
    m_newRecord = m_newRecord && score == m_world.highScore;
    m_world.highScore = score;
    emit changed();
}

void BalloonModel::advance() {
    if (!isRunning()) {
        return;
    }
    const std::chrono::milliseconds now = m_clock();
    m_played += now - std::exchange(m_lastClockReading, now);
    const auto ticksDue = m_played * balloons::ticksPerSecond / 1s;
    const int scoreToBeat = m_world.highScore;
    while (!inMainMenu(m_world) && balloons::ticksPerGame - m_world.ticksLeft < ticksDue) {
        m_world = step(std::move(m_world));
    }
    if (inMainMenu(m_world)) {
        m_frames.stop();
        m_endedAt = now;
        m_newRecord = currentScore(m_world) > scoreToBeat;
        emit finished();
    }
    emit changed();
}

void BalloonModel::begin() {
    m_newRecord = false;
    m_world = mouseEvent(m_world, 0, 0, balloons::Mouse::Press);
    m_played = 0ms;
    m_lastClockReading = m_clock();
    m_frames.start();
    emit changed();
}

bool BalloonModel::isTimeUp() const {
    const auto played = m_played + m_clock() - m_lastClockReading;
    return played * balloons::ticksPerSecond / 1s >= balloons::ticksPerGame;
}

} // namespace playbench
