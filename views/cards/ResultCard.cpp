#include "views/cards/ResultCard.h"

#include "views/theme/Art.h"
#include "views/theme/Painting.h"

#include <QPaintEvent>

namespace playbench {
namespace {

/// Shows one to three stars after a solo game, or a cup after a two-player game.
class ResultEmblem : public QWidget {
public:
    explicit ResultEmblem(const MemoryGame* game) : m_game(game) {
        setFixedHeight(9 * theme::grid);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        if (m_game->players() == 2) {
            art::draw(painter, "cards/cup", fitted({1, 1}, rect()));
            return;
        }
        for (int star = 0; star < 3; ++star) {
            const qreal side = star == 1 ? 72 : 56;
            const QPointF centre(width() / 2.0 + (star - 1) * 68, height() - side / 2);
            art::draw(painter, star < starsFor(*m_game) ? "cards/star" : "cards/no-star",
                      centredAt(centre, {side, side}), theme::colours().line);
        }
    }

private:
    const MemoryGame* m_game;
};

/// Shows two bars on one scale: the turns and par, or each player's pairs.
class ResultBars : public QWidget {
public:
    explicit ResultBars(const DeckModel* deck) : m_deck(deck) { setFixedHeight(7 * theme::grid); }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        const MemoryGame& game = m_deck->game();
        const bool alone = game.players() == 1;
        const double first = alone ? game.turns() : game.pairsOf(0);
        const double second = alone ? memoryPar(game.pairCount()) : game.pairsOf(1);
        const double longest = std::max({first, second, 1.0});
        paintBar(0, m_deck->nameOf(0), QString::number(first), first / longest);
        paintBar(1, alone ? ResultCard::tr("Par") : m_deck->nameOf(1),
                 QString::number(second, 'f', alone ? 1 : 0), second / longest);
    }

private:
    void paintBar(std::size_t row, const QString& name, const QString& value, qreal share) {
        QPainter painter(this);
        const theme::Colours& colours = theme::colours();
        const QRectF line(0, static_cast<qreal>(row) * height() / 2, width(), height() / 2.0);
        drawText(painter, line, name, theme::Type::Body, colours.muted, Qt::AlignVCenter);
        drawText(painter, line, value, theme::Type::Heading, colours.text,
                 Qt::AlignVCenter | Qt::AlignRight);
        QRectF bar = line.adjusted(9 * theme::grid, 7, -6 * theme::grid, -7);
        drawBox(painter, bar, bar.height() / 2, colours.sunken);
        bar.setWidth(bar.width() * share);
        drawBox(painter, bar, bar.height() / 2, colours.series.at(row));
    }

    const DeckModel* m_deck;
};

} // namespace

ResultCard::ResultCard(const DeckModel* deck)
    : m_deck(deck), m_emblem(new ResultEmblem(&deck->game())) {
    constexpr int padding = 3 * theme::grid;
    setFixedWidth(48 * theme::grid);
    column()->setContentsMargins(padding, padding, padding, padding);
    addTo(column(), {m_emblem, m_title, m_rank, new ResultBars(deck), m_text});
    for (QLabel* label : {m_title, m_rank, m_text}) {
        label->setAlignment(Qt::AlignCenter);
    }
    column()->addSpacing(theme::grid / 2);
    column()->addLayout(makeRow({{m_again, 1}, {m_larger, 1}}));
    setFocusProxy(m_again);
    connect(m_again, &QPushButton::clicked, this,
            [this] { emit gameWanted(m_deck->settings().pairs); });
    connect(m_larger, &QPushButton::clicked, this,
            [this] { emit gameWanted(m_deck->largerBoard().value()); });
    hide();
}

void ResultCard::present(std::optional<int> bestRow) {
    const std::size_t pairs = m_deck->game().pairCount();
    m_emblem->setAccessibleName(m_deck->game().players() == 1
                                    ? tr("%1 of 3 stars").arg(starsFor(m_deck->game()))
                                    : tr("Cup"));
    m_title->setText(m_deck->status());
    m_rank->setText(
        bestRow == 0
            ? tr("Your best game with %1 pairs!").arg(pairs)
            : tr("Number %1 of your best with %2 pairs").arg(bestRow.value_or(0) + 1).arg(pairs));
    m_rank->setVisible(bestRow.has_value());
    m_text->setText(m_deck->commentary());
    m_larger->setText(tr("Try %1 pairs").arg(m_deck->largerBoard().value_or(pairs)));
    m_larger->setVisible(m_deck->largerBoard().has_value());
    setFixedHeight(column()->totalHeightForWidth(width()));
    show();
}

void ResultCard::paintEvent(QPaintEvent* event) {
    drawPanel(*this, event->region(), theme::cardRadius, theme::colours().surface,
              theme::colours().accent, 2);
}

} // namespace playbench
