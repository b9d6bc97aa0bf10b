#pragma once

#include "models/nim/GameTableModel.h"
#include "views/widgets/Card.h"
#include "views/widgets/Controls.h"
#include "views/widgets/ReportView.h"
#include "views/widgets/Tabs.h"

#include <QLineEdit>

namespace playbench {

/// The table of games played, with the means to reach any of them.
class GamesPanel : public Card {
    Q_OBJECT

public:
    explicit GamesPanel(GameTableModel* games);

    /// Forfeits, or why a player could not start. Their tab shows only while there are any.
    void setProblems(const QString& report, bool bringToFront);

signals:
    void chosen(std::uint64_t number);

private:
    void goToTypedGame();
    void selectWanted();
    void showWindow();
    void setNote(const QString& text);

    GameTableModel* m_games;
    QTableView* m_table;
    Tabs* m_tabs = new Tabs(tr("Games or problems"));
    ReportView* m_problems = new ReportView(tr("Problems"));
    QLineEdit* m_goTo = new QLineEdit;
    QToolButton* m_earlier = makeIconButton("previous", tr("Earlier games"));
    QToolButton* m_later = makeIconButton("next", tr("Later games"));
    QLabel* m_note = makeLabel({}, theme::Type::Body, Tone::Danger);
    std::optional<std::uint64_t> m_wanted; // selected as soon as its row has loaded
};

} // namespace playbench
