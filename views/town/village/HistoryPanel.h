#pragma once

#include "models/town/village/HistoryModel.h"
#include "views/widgets/Card.h"
#include "views/widgets/Field.h"

namespace playbench {

/// Lists the encounters of the kid or basket selected in the village. It is hidden while nothing is
/// followed.
class HistoryPanel : public Card {
    Q_OBJECT

public:
    HistoryPanel(TownModel* town, HistoryModel* history);

signals:
    /// Emitted when the user presses Send, to try an encounter with the selected kid.
    void sendRequested();

private:
    /// Shows the history of the resident whose name is typed, or of its basket.
    void followTyped();
    void showHistory();

    TownModel* m_town;
    HistoryModel* m_history;
    ChoiceField* m_subject =
        new ChoiceField(tr("Follow"), {tr("Kid"), tr("Basket"), tr("Everyone")});
    TextField* m_who = new TextField(tr("Who"), {});
    QLabel* m_summary = makeLabel();
    QPushButton* m_send = makeButton("swap", tr("Send"));
    std::optional<TownPick> m_named; ///< the resident whose name is in m_who
};

} // namespace playbench
