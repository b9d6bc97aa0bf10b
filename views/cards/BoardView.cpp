#include "views/cards/BoardView.h"

#include "views/cards/CardArt.h"
#include "views/cards/CardDelegate.h"
#include "views/widgets/Controls.h"

#include <QAccessible>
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
    setAutoScroll(false);
    connect(deck, &DeckModel::flipped, this, &BoardView::announce);
    connect(deck, &DeckModel::turnedBack, this, [this] { announce(currentIndex().row()); });
    connect(deck, &DeckModel::changed, this,
            [this, deck] { setAccessibleDescription(deck->score()); });
    connect(deck, &DeckModel::modelReset, this, [this] {
        fitCards();
        announceDeal();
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

void BoardView::mousePressEvent(QMouseEvent* event) {
    QListView::mousePressEvent(event);
    m_pressedRow = indexAt(event->position().toPoint()).row();
    if (event->button() == Qt::LeftButton && m_pressedRow >= 0) {
        emit cardChosen(m_pressedRow);
    }
}

void BoardView::mouseDoubleClickEvent(QMouseEvent* event) {
    // Two quick clicks on two cards are two flips; on one card they are one.
    if (indexAt(event->position().toPoint()).row() != m_pressedRow) {
        mousePressEvent(event);
    }
}

void BoardView::keyPressEvent(QKeyEvent* event) {
    window()->setAttribute(Qt::WA_KeyboardFocusChange); // shows the focus ring
    if (event->key() != Qt::Key_Space && !isEnter(event)) {
        QListView::keyPressEvent(event);
    } else if (!event->isAutoRepeat()) {
        emit cardChosen(currentIndex().row());
    }
}

/// Makes a screen reader speak a card, by making it current or by reporting that it changed.
void BoardView::announce(int row) {
    if (row != currentIndex().row()) {
        setCurrentIndex(model()->index(row, 0));
        return;
    }
    for (const auto change : {QAccessible::NameChanged, QAccessible::DescriptionChanged}) {
        QAccessibleEvent event(this, change);
        event.setChild(row);
        QAccessible::updateAccessibility(&event);
    }
}

/// Resets the accessible cards. Qt does so only while a screen reader runs, so one started later
/// would find the blank cards of an earlier deal.
void BoardView::announceDeal() {
    if (!QAccessible::isActive()) {
        QAccessibleTableModelChangeEvent reset(this, QAccessibleTableModelChangeEvent::ModelReset);
        QAccessible::queryAccessibleInterface(this)->tableInterface()->modelChange(&reset);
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
