#pragma once

#include "models/nim/gauntlet/GauntletModel.h"
#include "views/widgets/Card.h"
#include "views/widgets/Controls.h"

#include <QComboBox>
#include <QLineEdit>

namespace playbench {

/// Shows the table of a gauntlet's games, with controls to filter, page and go to a game.
class GamesPanel : public Card {
    Q_OBJECT

public:
    explicit GamesPanel(GauntletModel* gauntlet);

signals:
    /// Emitted when the user picks a game to replay. Games are numbered from 0.
    void chosen(std::uint64_t number);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void goToTypedGame();
    /// Updates the filter, paging buttons and count for the range of games in the table.
    void showWindow();

    GauntletModel* m_gauntlet;
    GameTableModel* m_games;
    QTableView* m_table;
    QComboBox* m_filter = new QComboBox;
    QLineEdit* m_goTo = new QLineEdit;
    QToolButton* m_earlier = makeIconButton("previous", tr("Earlier games"));
    QToolButton* m_later = makeIconButton("next", tr("Later games"));
    QLabel* m_count = makeLabel({}, theme::Type::Body, Tone::Muted);
    QLabel* m_problem = makeLabel({}, theme::Type::Body, Tone::Danger);
};

} // namespace playbench
