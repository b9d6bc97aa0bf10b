#pragma once

#include "models/cards/DeckModel.h"
#include "views/widgets/Card.h"
#include "views/widgets/Controls.h"

namespace playbench {

/// Shows how a game of Memory ended: stars and the turns against par, or the two players' pairs.
class ResultCard : public Card {
    Q_OBJECT

public:
    explicit ResultCard(const DeckModel* deck);

    /// Fills in the result and shows the card. `bestRow` is the game's row among the ten best, if
    /// any.
    void present(std::optional<int> bestRow);

signals:
    /// Emitted when the user asks for another game with this many pairs.
    void gameWanted(std::size_t pairs);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    const DeckModel* m_deck;
    QWidget* m_emblem;
    QLabel* m_title = makeCaption({}, theme::Type::Title);
    QLabel* m_rank = makeCaption({}, theme::Type::Strong, Tone::Accent);
    QLabel* m_text = makeLabel();
    QPushButton* m_again = makeButton("reset", tr("Play again"), Emphasis::Primary);
    QPushButton* m_larger = makeButton("plus", {});
};

} // namespace playbench
