#pragma once

#include "views/nim/gauntlet/GameWall.h"
#include "views/nim/TierScale.h"
#include "views/nim/arena/Arena.h"

namespace playbench {

/// A gauntlet as a match: the arena, with the wall of games beside it.
class MatchPanel : public QWidget {
    Q_OBJECT

public:
    explicit MatchPanel(GauntletModel* gauntlet);

    /// Catches up with the games played. The game on show is followed unasked.
    void refresh();

signals:
    void rematchWanted(const playbench::PositionBuilder& towers);
    void raceWanted();

protected:
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void showResultButtons();
    std::optional<std::uint64_t> shortestGivenAway() const;
    QString gameTitle() const;
    Caption waitingCaption() const;

    GauntletModel* m_gauntlet;
    Arena* m_arena;
    TierScale* m_tiers = new TierScale;
    GameWall* m_wall;
    Card* m_wallCard;
    QPushButton* m_shortest;
    QPushButton* m_rematch;
    QPushButton* m_backToRace;
};

} // namespace playbench
