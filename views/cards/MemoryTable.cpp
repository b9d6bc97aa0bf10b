#include "views/cards/MemoryTable.h"

#include "views/theme/Painting.h"

#include <QGridLayout>

namespace playbench {

MemoryTable::MemoryTable(DeckModel* deck, const BestScoresModel* best)
    : m_deck(deck), m_best(best), m_board(new BoardView(deck)), m_piles(new PileStrip(deck)),
      m_gathering(new GatherLayer(deck, m_board, m_piles)), m_result(new ResultCard(deck)) {
    auto* layers = new QGridLayout;
    column()->addLayout(layers);
    layers->addWidget(m_piles, 0, 0);
    layers->addWidget(m_board, 1, 0);
    layers->addWidget(m_gathering, 0, 0, 2, 1);
    layers->addWidget(m_result, 1, 0, Qt::AlignCenter);
    layers->addWidget(m_confetti, 0, 0, 2, 1);
    layers->setRowStretch(1, 1);
    setFocusProxy(m_board);
    deck->setPaused(true); // until it is shown

    connect(m_board, &BoardView::cardChosen, deck, &DeckModel::flip);
    connect(m_result, &ResultCard::gameWanted, this, &MemoryTable::gameWanted);
    connect(deck, &DeckModel::changed, this, &MemoryTable::showResultWhenDue);
    connect(m_gathering, &GatherLayer::landed, this, &MemoryTable::showResultWhenDue);
}

/// The same picture as a Card's. It lies under every frame of an animation, and a rounded box of
/// this size is slow, so only the two ends are drawn as one.
void MemoryTable::paintEvent(QPaintEvent* /*event*/) {
    constexpr int end = 2 * theme::grid;
    const theme::Colours& colours = theme::colours();
    QPainter painter(this);
    for (const int top : {0, height() - 2 * end}) {
        drawBox(painter, QRect(0, top, width(), 2 * end), theme::cardRadius, colours.surface,
                colours.line);
    }
    painter.fillRect(rect().adjusted(1, end, -1, -end), colours.surface);
    for (const int side : {0, width() - 1}) {
        painter.fillRect(side, end, 1, height() - 2 * end, colours.line);
    }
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
        m_result->hide();
        m_confetti->stop();
    } else if (m_result->isHidden() && m_gathering->isStill()) {
        m_result->present(m_best->latestRow());
        if (m_deck->callsForCheers()) {
            m_confetti->shower();
        }
    }
}

} // namespace playbench
