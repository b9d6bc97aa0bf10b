#include "views/cards/MemoryTable.h"

#include "views/theme/Painting.h"

#include <QGridLayout>

namespace playbench {

MemoryTable::MemoryTable(DeckModel* deck, const BestScoresModel* best)
    : m_deck(deck), m_best(best), m_board(new BoardView(deck)), m_piles(new PileStrip(deck)),
      m_flightLayer(new PairFlightLayer(deck, m_board, m_piles)), m_result(new ResultCard(deck)) {
    auto* layers = new QGridLayout;
    column()->addLayout(layers);
    layers->addWidget(m_piles, 0, 0);
    layers->addWidget(m_board, 1, 0);
    layers->addWidget(m_flightLayer, 0, 0, 2, 1);
    layers->addWidget(m_result, 1, 0, Qt::AlignCenter);
    layers->addWidget(m_confetti, 0, 0, 2, 1);
    layers->setRowStretch(1, 1);
    setFocusProxy(m_board);
    setAttribute(Qt::WA_OpaquePaintEvent); // or each frame fills the window behind it first
    deck->setPaused(true);                 // until it is shown

    connect(m_board, &BoardView::cardChosen, deck, &DeckModel::flip);
    connect(m_result, &ResultCard::gameWanted, this, &MemoryTable::gameWanted);
    connect(deck, &DeckModel::changed, this, &MemoryTable::showResultWhenDue);
    connect(m_flightLayer, &PairFlightLayer::landed, this, &MemoryTable::showResultWhenDue);
}

void MemoryTable::paintEvent(QPaintEvent* event) {
    for (const QRect& behindCorners :
         QRegion(rect()) - rect().adjusted(0, panelCorner, 0, -panelCorner)) {
        QPainter(this).fillRect(behindCorners, theme::colours().window);
    }
    Card::paintEvent(event);
}

void MemoryTable::showEvent(QShowEvent* /*event*/) {
    m_deck->setPaused(false);
}

void MemoryTable::hideEvent(QHideEvent* /*event*/) {
    m_deck->setPaused(true);
    m_confetti->stop();
}

void MemoryTable::showResultWhenDue() {
    if (!m_deck->game().isOver()) {
        if (m_result->isAncestorOf(window()->focusWidget())) {
            m_board->setFocus();
        }
        m_result->hide();
        m_confetti->stop();
    } else if (m_result->isHidden() && m_flightLayer->isStill()) {
        m_result->present(m_best->latestRow());
        if (m_board->hasFocus()) {
            m_result->setFocus();
        }
        if (m_deck->shouldCelebrate()) {
            m_confetti->shower();
        }
    }
}

} // namespace playbench
