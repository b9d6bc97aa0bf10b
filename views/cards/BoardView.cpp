#include "views/cards/BoardView.h"

#include "views/cards/CardArt.h"
#include "views/cards/CardDelegate.h"

#include <QKeyEvent>

namespace playbench {

BoardView::BoardView(DeckModel* deck) {
    setAccessibleName(tr("Board"));
    setModel(deck);
    setItemDelegate(new CardDelegate(this));
    setFlow(LeftToRight);
    setWrapping(true);
    setResizeMode(Adjust);
    setSelectionMode(NoSelection);
    setFrameShape(NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setAttribute(Qt::WA_Hover);
    connect(this, &QListView::pressed, this,
            [this](const QModelIndex& card) { emit cardChosen(card.row()); });
    connect(deck, &DeckModel::modelReset, this, [this] {
        fitCards();
        setCurrentIndex(model()->index(0, 0));
    });
}

bool BoardView::event(QEvent* event) {
    // Not resizeEvent, which reports the viewport, and fitCards resizes that.
    if (event->type() == QEvent::Resize) {
        fitCards();
    }
    return QListView::event(event);
}

void BoardView::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (key == Qt::Key_Space || key == Qt::Key_Return || key == Qt::Key_Enter) {
        emit cardChosen(currentIndex().row());
    } else {
        window()->setAttribute(Qt::WA_KeyboardFocusChange); // shows the focus ring
        QListView::keyPressEvent(event);
    }
}

void BoardView::fitCards() {
    constexpr int slack = 4; // QListView wraps a row that fills the viewport exactly
    const int cards = model()->rowCount();
    QSize bestCell(1, 1);
    QSize bestBoard;
    qreal bestScore = 0;
    for (int columns = 1; columns <= cards; ++columns) {
        const int rows = (cards + columns - 1) / columns;
        const QSizeF room(static_cast<qreal>(width() - slack) / columns,
                          static_cast<qreal>(height() - slack) / rows);
        const QSizeF cell = cardShape.scaled(room, Qt::KeepAspectRatio);
        // A full rectangle is worth slightly smaller cards.
        const qreal score = cell.width() * (cards % columns == 0 ? 1.15 : 1);
        if (score > bestScore) {
            bestScore = score;
            bestCell = {static_cast<int>(cell.width()), static_cast<int>(cell.height())};
            bestBoard = {columns * bestCell.width() + slack, rows * bestCell.height() + slack};
        }
    }
    const QSize spare = (size() - bestBoard) / 2;
    setViewportMargins(spare.width(), spare.height(), spare.width(), spare.height());
    setGridSize(bestCell);
}

} // namespace playbench
