#pragma once

#include "models/nim/gauntlet/ReplayModel.h"
#include "views/nim/arena/ArenaItems.h"
#include "views/nim/arena/ResultPanel.h"
#include "views/scores/Confetti.h"
#include "views/scene/SceneView.h"

namespace playbench {

/// The tower between two characters, with their score, who is winning, and what just happened.
class Arena : public SceneView {
    Q_OBJECT

public:
    /// All that the tower's own model does not tell.
    struct Content {
        std::array<Character, 2> players;
        std::array<std::uint64_t, 2> score{};
        QString title = {};
        Caption caption = {};
        std::optional<Side> leader = {}; ///< who wins with best play
        std::optional<Side> winner = {};
        bool showsBlunder = false; ///< the last move, beside the one that would have won
        std::optional<ResultText> result = {}; ///< its card takes the tower's place
        std::chrono::milliseconds moveTime{0}; ///< with 0, nothing is animated

        /// Fills in all that a replay tells, if it has a game. The players must be set.
        void follow(const ReplayModel& replay);
    };

    explicit Arena(const TowerModel* tower);

    void setContent(Content content);
    const Content& content() const { return m_content; }

    ResultPanel* resultPanel() const { return m_result; }
    void celebrate();

protected:
    const TowerModel* tower() const { return m_model; }
    TowerLayout::Row topRow() const;

    /// Raises so many sticks, ready to be taken.
    void setLifted(Sticks count);

    void resizeEvent(QResizeEvent* event) override;
    void drawBackground(QPainter* painter, const QRectF& exposed) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    void layOut();
    void placeResult();
    void launchSticks();
    void showContent();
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
