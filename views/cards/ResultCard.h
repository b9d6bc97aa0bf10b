#pragma once

#include "models/cards/DeckModel.h"
#include "views/widgets/Card.h"
#include "views/widgets/Controls.h"

namespace playbench {

/// How a game of memory ended: stars and the turns against par, or the two players' pairs.
class ResultCard : public Card {
    Q_OBJECT

public:
    explicit ResultCard(const DeckModel* deck);

    /// `bestRow` is the game's place among the ten best, counting from 0.
    void present(std::optional<int> bestRow);

signals:
    /// The user wants another game, with so many pairs.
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
