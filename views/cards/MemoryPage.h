#pragma once

#include "views/cards/BoardView.h"
#include "views/widgets/Field.h"
#include "views/widgets/Page.h"

namespace playbench {

/// The Forneymon memory game.
class MemoryPage : public Page {
    Q_OBJECT

public:
    MemoryPage();
    ~MemoryPage() override { dismantle(); }

    DeckModel& model() { return m_deck; }

private:
    void deal();
    void showState();

    DeckModel m_deck;
    BoardView* m_board = new BoardView(&m_deck);
    QLabel* m_status = makeCaption({}, theme::Type::Heading);
    QLabel* m_score = makeCaption({}, theme::Type::Heading, Tone::Muted);
    QLabel* m_commentary = makeLabel();
    ChoiceField* m_players =
        new ChoiceField(tr("Players"), {tr("Alone"), tr("Two people"), tr("Forgetful computer"),
                                        tr("Sharp computer"), tr("Perfect computer")});
    NumberField* m_pairs = new NumberField(tr("Pairs"), pairsRange, MemorySettings().pairs);
    SeedField* m_seed = new SeedField;
};

} // namespace playbench
