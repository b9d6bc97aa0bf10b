#include "views/town/village/CoinTallyView.h"

#include <QProgressBar>

namespace playbench {

CoinTallyView::CoinTallyView(const TownModel* town) {
    column()->setSpacing(theme::grid / 4);
    column()->addWidget(
        makeCaption(tr("Your coin. A fair one fills half the bar."), theme::Type::Strong));
    for (const CoinTally::Case which :
         {CoinTally::House, CoinTally::OneUndecided, CoinTally::BothUndecided}) {
        QLabel* words = makeLabel();
        auto* bar = new QProgressBar;
        column()->addWidget(words);
        column()->addWidget(bar);
        const auto show = [=] {
            const CoinTally::Count count = town->run()->codeReport().coins.counts.at(which);
            words->setText(CoinTally::titleOf(which) + ": " + count.text());
            setTone(words, count.isUnfair() ? Tone::Danger : Tone::Muted);
            bar->setValue(count.tossed == 0 ? 0
                                            : static_cast<int>(100 * count.swapped / count.tossed));
        };
        connect(town, &TownModel::advanced, this, show);
        show();
    }
    column()->addStretch();
}

} // namespace playbench
