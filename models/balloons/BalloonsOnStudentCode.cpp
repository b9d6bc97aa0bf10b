#include "models/balloons/BalloonsOnStudentCode.h"

#include "models/engine/text/Wording.h"
#include "rules/balloons/World.h"

namespace playbench {

BalloonsOnStudentCode::BalloonsOnStudentCode(StageCode* code, GameClock clock)
    : m_code(code), m_clock(std::move(clock)) {
    m_timer.setTimerType(Qt::PreciseTimer);
    m_timer.setInterval(8);
    connect(&m_timer, &QTimer::timeout, this, &BalloonsOnStudentCode::advance);
    connect(code, &StageCode::stateChanged, this, [this] {
        if (!m_code->isOn()) {
            m_check.clear();
        }
        begin();
    });
}

bool BalloonsOnStudentCode::isLive() const {
    return m_hasGame && m_check.isEmpty() && !m_failure && isAtEnd();
}

std::optional<CheckedCall> BalloonsOnStudentCode::call() const {
    if (m_failure && (isAtEnd() || !m_check.isEmpty())) {
        return m_failure;
    }
    if (!m_hasGame || !m_frame || isRunning() || frameCount() == 1) {
        return std::nullopt;
    }
    CheckedCall call{.call = "step(world)", .expected = {}, .printed = m_frame->printed};
    if (!m_check.isEmpty() && isAtEnd()) {
        call.call = tr("The check %1 passes.").arg(m_check);
        call.actual = call.expected;
        return call;
    }
    if (const auto& point = m_frame->mouse) {
        call.call = QString("mouseEvent(world, %1 at %2, %3)")
                        .arg(m_frame->mouseKind)
                        .arg(point->x())
                        .arg(point->y());
    }
    call.reason = m_frame->score ? tr("Now currentScore gives %1, and getBalloons gives %2.")
                                       .arg(*m_frame->score)
                                       .arg(countText(m_frame->balloons.size(), "balloon"))
                                 : tr("Now inMainMenu gives true.");
    return m_code->session()->withMethodLocation(
        {"Balloons", m_frame->mouse ? "mouseEvent" : "step"}, call);
}

std::optional<BalloonsOnStudentCode::Click> BalloonsOnStudentCode::click() const {
    constexpr int ticksShown = 12;
    std::optional<Click> last;
    for (int place = m_position; m_frame && place > 0; --place) {
        const PackedFrame& frame = m_frames.at(static_cast<std::size_t>(place));
        const PackedFrame& before = m_frames.at(static_cast<std::size_t>(place - 1));
        if (frame.tick + ticksShown < m_frame->tick ||
            (last && frame.mouse && frame.mouse != last->point)) {
            break;
        }
        if (frame.mouse) {
            last = last.value_or(Click{*frame.mouse, 0});
            last->scored += frame.score && before.score ? *frame.score - *before.score : 0;
        }
    }
    return last;
}

std::optional<QPointF> BalloonsOnStudentCode::balloonAtFault() const {
    return isAtEnd() ? m_balloonAtFault : std::nullopt;
}

void BalloonsOnStudentCode::restart() {
    showCheck({});
}

void BalloonsOnStudentCode::showCheck(const QString& item) {
    m_check = item;
    begin();
}

/// Starts the game or the check again. The last good frame stays until the code has drawn another.
void BalloonsOnStudentCode::begin() {
    m_hasGame = false;
    m_moves.clear();
    m_timer.stop();
    emit changed();
    if (!m_code->session()) {
        return;
    }
    m_code->tasks().replace(
        [this, session = m_code->session(), check = m_check](const JobControl& control) {
            const BalloonPlay play = check.isEmpty() ? startBalloons(*session, control)
                                                     : replayBalloonCheck(check, *session, control);
            return [this, play, session] {
                constexpr int framesPlayed = 2 * balloons::ticksPerSecond;
                if (!play.frames.empty()) {
                    m_frames.clear();
                    m_bytes = 0;
                    m_pictureFiles = session->java().pictures;
                }
                m_hasGame = true;
                add(play);
                if (!m_check.isEmpty() && play.failure && !play.frames.empty()) {
                    goTo(frameCount() - 1 - framesPlayed);
                    setRunning(!isAtEnd());
                }
            };
        });
}

void BalloonsOnStudentCode::add(const BalloonPlay& play) {
    constexpr qsizetype mostBytes = 64 << 20;
    for (const PackedFrame& frame : play.frames) {
        m_bytes += m_frames.emplace_back(frame).bytes.size();
    }
    for (; m_bytes > mostBytes; m_frames.pop_front()) {
        m_bytes -= m_frames.front().bytes.size();
    }
    m_failure = play.failure;
    m_balloonAtFault = play.balloonAtFault;
    if (m_failure) {
        m_timer.stop();
    }
    goTo(frameCount() - 1);
}

void BalloonsOnStudentCode::goTo(int position) {
    m_position = std::max(0, std::min(position, frameCount() - 1));
    if (!m_frames.empty()) {
        m_frame = m_frames.at(static_cast<std::size_t>(m_position)).unpacked();
    }
    emit changed();
}

void BalloonsOnStudentCode::setRunning(bool running) {
    if (running && m_hasGame && isAtEnd() && !isLive()) {
        goTo(0);
    }
    m_startedAt = m_clock();
    m_ticksPlayed = 0;
    if (running && m_hasGame) {
        m_timer.start();
    } else {
        m_timer.stop();
    }
    emit changed();
}

void BalloonsOnStudentCode::step(int frames) {
    m_timer.stop();
    if (frames > 0 && isLive()) {
        m_moves << "step";
        send();
    } else {
        goTo(m_position + frames);
    }
}

void BalloonsOnStudentCode::useMouse(const QString& kinds, QPoint point) {
    const bool isMove = kinds == "MOUSE_MOVE";
    if (!isLive() || (isMove && !isRunning())) {
        return;
    }
    if (!m_moves.isEmpty() && isMove && m_moves.back().startsWith(kinds)) {
        m_moves.removeLast();
    }
    m_moves << QString("%1 %2 %3").arg(kinds).arg(point.x()).arg(point.y());
    if (!isRunning() && m_frame && m_frame->tick == 0) {
        setRunning(true);
    }
    if (!isMove) {
        send();
    }
}

/// If the student's code cannot keep up, the game slows down rather than skipping ticks.
void BalloonsOnStudentCode::advance() {
    constexpr std::int64_t mostAtOnce = 3;
    const std::int64_t due = (m_clock() - m_startedAt).count() * balloons::ticksPerSecond / 1000;
    if (!isRunning() || due == m_ticksPlayed || m_code->tasks().isBusy()) {
        return;
    }
    const int ticks =
        static_cast<int>(std::min(due - std::exchange(m_ticksPlayed, due), mostAtOnce));
    if (isLive()) {
        m_moves << QStringList(ticks, "step");
        send();
        return;
    }
    if (m_position + ticks >= frameCount() - 1 && (m_failure || !m_check.isEmpty())) {
        m_timer.stop();
    }
    goTo(m_position + ticks);
}

void BalloonsOnStudentCode::send() {
    m_code->tasks().add([this]() -> TaskQueue::Work {
        return [this, session = m_code->session(), moves = std::exchange(m_moves, {}),
                isOver = m_failure.has_value()](const JobControl& control) -> TaskQueue::Finish {
            if (moves.isEmpty() || isOver) {
                return [] {};
            }
            return [this, play = playBalloons(moves, *session, control)] { add(play); };
        };
    });
}

} // namespace playbench
