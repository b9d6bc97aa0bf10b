#pragma once

#include "models/cards/DeckModel.h"

#include <QListView>

namespace playbench {

/// The Memory board, with the cards as large as fit. It is an item view, so that a screen reader
/// can move through the cards.
class BoardView : public QListView {
    Q_OBJECT

public:
    explicit BoardView(DeckModel* deck);

signals:
    void cardChosen(int row);

protected:
    bool event(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void fitCards();
    void announce(int row);
    void announceDeal();

    int m_pressedRow = -1;
};

} // namespace playbench
