#include "models/nim/gauntlet/ReplayModel.h"

namespace playbench {
namespace {

constexpr std::chrono::milliseconds quickestTick{40};
constexpr std::chrono::milliseconds steppedMoveTime{500};

} // namespace

ReplayModel::ReplayModel() {
    m_timer.setSingleShot(true);
    connect(&m_timer, &QTimer::timeout, this, &ReplayModel::tick);
}

void ReplayModel::load(std::shared_ptr<const ReviewedGame> game) {
    m_game = std::move(game);
    m_blunders = m_game ? findBlunders(m_game->tower, m_game->starter, m_game->moves)
                        : std::vector<Blunder>();
    seek(0);
}

std::size_t ReplayModel::length() const {
    if (!m_game) {
        return 0;
    }
    const bool playedOut =
        m_game->ending == Ending::NoMoveLeft && m_game->moveCount == m_game->moves.size();
    return m_game->moves.size() + (playedOut ? 0 : 1);
}

std::chrono::milliseconds ReplayModel::moveTime() const {
    if (!m_playing) {
        return steppedMoveTime;
    }
    const std::chrono::milliseconds whole = m_pace.longest;
    return std::min(m_pace.moveTime, whole / static_cast<int>(length() + 1));
}

bool ReplayModel::isHeld() const {
    const auto held = std::span(m_blunders).last(std::min(m_pace.maxHolds, m_blunders.size()));
    return std::ranges::binary_search(held, m_position - 1, {}, &Blunder::index);
}

bool ReplayModel::showsBlunder() const {
    return !isAtEnd() && m_position > 0 && m_tower.lastMove()->isBlunder &&
           (!m_playing || isHeld());
}

std::optional<Side> ReplayModel::leader() const {
    return isAtEnd() ? m_game->winner : winnerWithBestPlay(m_tower.game());
}

Caption ReplayModel::caption(const SideNames& names) const {
    if (!m_game) {
        return {};
    }
    if (isAtEnd()) {
        return endingCaption(*m_game, m_blunders, names);
    }
    return showsBlunder() ? blunderCaption(m_tower, names) : moveCaption(m_tower, names);
}

void ReplayModel::play(const ReplayPace& pace) {
    if (m_game) {
        m_pace = pace;
        m_playing = true;
        scheduleTick();
    }
}

void ReplayModel::pause() {
    m_playing = false;
    m_timer.stop();
    emit changed();
}

void ReplayModel::forward() {
    m_playing = false;
    if (!isAtEnd()) {
        playMove();
    }
    pause();
}

void ReplayModel::seek(std::size_t position) {
    m_position = std::min(position, length());
    if (m_game) {
        m_tower.show(m_game->tower, m_game->starter,
                     std::span(m_game->moves).first(std::min(m_position, m_game->moves.size())));
    } else {
        m_tower.show({}, Side::Left);
    }
    pause();
}

void ReplayModel::playMove() {
    if (const std::size_t move = m_position++; move < m_game->moves.size()) {
        m_tower.play(m_game->moves[move]);
    }
}

void ReplayModel::tick() {
    if (isAtEnd()) {
        pause();
        emit ended();
        return;
    }
    // Where moves come faster than a screen can show them, each tick plays several.
    const auto ticks = static_cast<std::size_t>(m_pace.longest / quickestTick);
    std::size_t moves = 1 + length() / ticks;
    do {
        playMove();
    } while (--moves > 0 && !isAtEnd() && !isHeld());
    scheduleTick();
}

void ReplayModel::scheduleTick() {
    if (isAtEnd() || isHeld()) {
        m_timer.start(m_pace.holdTime);
    } else if (m_position == 0) {
        m_timer.start(2 * m_pace.moveTime);
    } else {
        m_timer.start(std::max(quickestTick, moveTime()));
    }
    emit changed();
}

} // namespace playbench
