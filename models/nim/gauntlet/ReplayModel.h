#pragma once

#include "models/nim/Commentary.h"

#include <QTimer>

#include <memory>

namespace playbench {

/// The timing of a game's replay.
struct ReplayPace {
    std::chrono::milliseconds moveTime;
    std::chrono::milliseconds holdTime; ///< The pause on a blunder, and on the ending.
    std::size_t maxHolds;               ///< Only this many blunders, the last ones, get a pause.
    std::chrono::seconds longest;       ///< The moves of a long game speed up to fit in this time.
};

/// Steps through the record of a game, by hand or on a timer.
class ReplayModel : public QObject {
    Q_OBJECT

public:
    ReplayModel();

    TowerModel* tower() { return &m_tower; }

    /// Shows the game before its first move. Null shows an empty tower.
    void load(std::shared_ptr<const ReviewedGame> game);

    const ReviewedGame* record() const { return m_game.get(); }
    /// Returns how many steps have been replayed, from 0 to length().
    std::size_t position() const { return m_position; }

    /// Returns the number of steps: one for each move, and one more for an ending that the moves do
    /// not show, such as a forfeit.
    std::size_t length() const;
    bool isAtEnd() const { return m_position == length(); }
    bool isPlaying() const { return m_playing; }

    /// Returns how long each move is shown, not counting a pause on a blunder.
    std::chrono::milliseconds moveTime() const;

    /// Returns whether the replay is pausing on a move that was a blunder.
    bool showsBlunder() const;

    /// Returns who wins from here with best play, or who won if the game is over. Returns nullopt
    /// if the position is too large to solve. A game must be loaded.
    std::optional<Side> leader() const;
    Caption caption(const SideNames& names) const;

    void play(const ReplayPace& pace);

public slots:
    void pause();
    void forward();
    void seek(std::size_t position);

signals:
    void changed();

    /// Emitted when the timed replay has reached the end and finished its pause there.
    void ended();

private:
    /// Returns whether the last move is one of the blunders that the replay pauses on.
    bool isHeld() const;
    void playMove();
    void tick();
    void scheduleTick();

    std::shared_ptr<const ReviewedGame> m_game;
    std::vector<Blunder> m_blunders;
    std::size_t m_position = 0;
    ReplayPace m_pace{};
    bool m_playing = false;
    TowerModel m_tower;
    QTimer m_timer;
};

} // namespace playbench
