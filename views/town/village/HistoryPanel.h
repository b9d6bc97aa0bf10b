#pragma once

#include "models/town/village/HistoryModel.h"
#include "views/widgets/Card.h"
#include "views/widgets/Field.h"

namespace playbench {

/// The history of whoever was chosen in the village. It is hidden while nobody is.
class HistoryPanel : public Card {
    Q_OBJECT

public:
    HistoryPanel(TownModel* town, HistoryModel* history);

signals:
    void sendWanted();

private:
    void followTyped();
    void showHistory();

    TownModel* m_town;
    HistoryModel* m_history;
    ChoiceField* m_subject =
        new ChoiceField(tr("Follow"), {tr("Kid"), tr("Basket"), tr("Everyone")});
    TextField* m_who = new TextField(tr("Who"), {});
    QLabel* m_summary = makeLabel();
    QPushButton* m_send = makeButton("swap", tr("Send"));
    std::optional<TownPick> m_named; ///< in the field
};

} // namespace playbench
