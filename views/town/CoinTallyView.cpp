#include "views/town/CoinTallyView.h"

#include "views/theme/Painting.h"

namespace playbench {
namespace {

/// The share of swaps, with a tick at half.
class CoinBar : public QWidget {
public:
    CoinBar() { setFixedHeight(theme::grid + 2); }

    void setCount(CoinTally::Count count) {
        m_count = count;
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        const theme::Colours& colours = theme::colours();
        QPainter painter(this);
        QRectF bar = QRectF(rect()).adjusted(0, 2, 0, -2);
        drawBox(painter, bar, 3, colours.sunken);
        bar.setWidth(bar.width() * static_cast<qreal>(m_count.swapped) /
                     std::max(1.0, static_cast<qreal>(m_count.tossed)));
        drawBox(painter, bar, 3, m_count.isUnfair() ? colours.danger : colours.accent);
        painter.fillRect(QRectF(width() / 2.0 - 1, 0, 2, height()), colours.text);
    }

private:
    CoinTally::Count m_count;
};

} // namespace

CoinTallyView::CoinTallyView(const TownModel* town) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(makeCaption(tr("Your coin"), theme::Type::Strong));
    for (const CoinTally::Case which :
         {CoinTally::House, CoinTally::OneUndecided, CoinTally::BothUndecided}) {
        QLabel* words = makeLabel();
        auto* bar = new CoinBar;
        column->addWidget(words);
        column->addWidget(bar);
        const auto show = [=] {
            const CoinTally::Count count = town->run()->codeReport().coins.counts.at(which);
            words->setText(CoinTally::titleOf(which) + ": " + count.text());
            setTone(words, count.isUnfair() ? Tone::Danger : Tone::Muted);
            bar->setCount(count);
        };
        connect(town, &TownModel::advanced, this, show);
        show();
    }
}

} // namespace playbench
