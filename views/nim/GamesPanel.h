#pragma once

#include "models/nim/GameTableModel.h"
#include "views/widgets/Card.h"
#include "views/widgets/Controls.h"

#include <QLineEdit>

namespace playbench {

/// The table of games played, with the means to reach any of them.
class GamesPanel : public Card {
    Q_OBJECT

public:
    explicit GamesPanel(GameTableModel* games);

signals:
    void chosen(std::uint64_t number);

private:
    void goToTypedGame();
    void selectWanted();
    void showWindow();
    void setNote(const QString& text);

    GameTableModel* m_games;
    QTableView* m_table;
    QLineEdit* m_goTo = new QLineEdit;
    QToolButton* m_earlier = makeIconButton("previous", tr("Earlier games"));
    QToolButton* m_later = makeIconButton("next", tr("Later games"));
    QLabel* m_note = makeLabel({}, theme::Type::Body, Tone::Danger);
    std::optional<std::uint64_t> m_wanted; // selected as soon as its row has loaded
};

} // namespace playbench
