#pragma once

#include "models/nim/Commentary.h"

#include <QTimer>

#include <memory>

namespace playbench {

struct ReplayPace {
    std::chrono::milliseconds moveTime;
    std::chrono::milliseconds holdTime; ///< on a blunder, and on the ending
    std::size_t mostHolds;              ///< the last so many blunders, which decide the game
    std::chrono::seconds longest;       ///< the moves of a long game are hurried to fit
};

/// Steps through the record of a game, by hand or on a timer.
class ReplayModel : public QObject {
    Q_OBJECT

public:
    explicit ReplayModel(QObject* parent = nullptr);

    TowerModel* tower() { return &m_tower; }

    /// Shows the game before its first move. Null shows nothing.
    void load(std::shared_ptr<const ReviewedGame> game);

    const ReviewedGame* record() const { return m_game.get(); }
    std::size_t position() const { return m_position; }

    /// The moves, and one more step for an ending that they do not show, such as a forfeit.
    std::size_t length() const;
    bool isAtEnd() const { return m_position == length(); }
    bool isPlaying() const { return m_playing; }

    /// How long the move on show stays there, unless it is held.
    std::chrono::milliseconds moveTime() const;

    /// Whether the last move was a blunder, and there is time to look at it.
    bool showsBlunder() const;

    /// Who wins from here with best play; at the end, who won. There must be a record. Nothing
    /// past the search's limit.
    std::optional<Side> leader() const;
    Caption caption(const SideNames& names) const;

    void play(const ReplayPace& pace);

public slots:
    void pause();
    void forward();
    void seek(std::size_t position);

signals:
    void changed();

    /// Playing has run to the end, and lingered there.
    void ended();

private:
    bool isHeld() const;
    void playMove();
    void tick();
    void awaitTick();

    std::shared_ptr<const ReviewedGame> m_game;
    std::vector<Blunder> m_blunders;
    std::size_t m_position = 0;
    ReplayPace m_pace{};
    bool m_playing = false;
    TowerModel m_tower;
    QTimer m_timer;
};

} // namespace playbench
