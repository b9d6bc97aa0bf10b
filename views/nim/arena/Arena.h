#pragma once

#include "models/nim/gauntlet/ReplayModel.h"
#include "views/nim/arena/ArenaItems.h"
#include "views/nim/arena/ResultPanel.h"
#include "views/scene/SceneView.h"
#include "views/scores/Confetti.h"

namespace playbench {

/// Draws a game of Nim: the tower between two characters, with their scores, who is winning, and a
/// caption.
class Arena : public SceneView {
    Q_OBJECT

public:
    /// Everything that the arena shows apart from the tower itself.
    struct Content {
        std::array<Character, 2> players;
        std::array<std::uint64_t, 2> score{};
        QString title = {};
        Caption caption = {};
        std::optional<Side> leader = {}; ///< The side that wins with best play.
        std::optional<Side> winner = {};
        bool showsBlunder = false; ///< Marks the last move, and the move that would have won.
        std::optional<ResultText> result = {}; ///< If set, a result card replaces the tower.
        std::chrono::milliseconds moveTime{0}; ///< Zero turns animation off.

        /// Copies the caption, leader, winner and timing from the replay, if it has a game.
        /// `players` must already be set.
        void follow(const ReplayModel& replay);
    };

    explicit Arena(const TowerModel* tower);

    void setContent(Content content);
    const Content& content() const { return m_content; }

    ResultPanel* resultPanel() const { return m_result; }

    /// Shows confetti.
    void celebrate();

protected:
    const TowerModel* tower() const { return m_model; }
    TowerLayout::Row topRow() const;

    /// Draws `count` sticks of the top pile raised, to show that they are selected.
    void setLifted(Sticks count);

    void resizeEvent(QResizeEvent* event) override;
    void drawBackground(QPainter* painter, const QRectF& exposed) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    void layOut();
    void placeResult();
    void animateMove();
    void showContent();
    /// Shows the current frame of the sliding "can force a win" banner and the flying sticks.
    void showMotion();
    QColor colourOfSide(Side side) const;
    PlayerState stateOf(Side side) const;
    QString description() const;

    const TowerModel* m_model;
    Content m_content;
    Sticks m_lifted = 0;
    qreal m_floor = 0;

    TowerItem* m_tower;
    std::array<PlayerItem*, 2> m_players{new PlayerItem, new PlayerItem};
    MarkerItem* m_marker = new MarkerItem;
    CaptionItem* m_title = new CaptionItem;
    CaptionItem* m_caption = new CaptionItem;
    FlightItem* m_flight = new FlightItem;
    ResultPanel* m_result = new ResultPanel(this);
    Confetti* m_confetti = new Confetti;
    QVariantAnimation m_flying;
    QVariantAnimation m_sliding;
};

} // namespace playbench
