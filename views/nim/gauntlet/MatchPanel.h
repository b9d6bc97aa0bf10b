#pragma once

#include "views/nim/TierScale.h"
#include "views/nim/arena/Arena.h"
#include "views/nim/gauntlet/GameWall.h"

namespace playbench {

/// Shows many Nim games between two players: one game replayed, beside a wall of game tiles.
class MatchPanel : public QWidget {
    Q_OBJECT

public:
    explicit MatchPanel(GauntletModel* gauntlet);

    /// Shows the gauntlet's latest results. The panel follows the replay's moves by itself.
    void refresh();

signals:
    /// Emitted when the user asks for the same players again, on these harder Nim positions.
    void rematchRequested(const playbench::PositionBuilder& towers);

    /// Emitted when the user clicks "Back to the race".
    void raceRequested();

protected:
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void showResultButtons();
    /// Returns the number of the shortest game that Left, or else Right, lost by a blunder.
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
