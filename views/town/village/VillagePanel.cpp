#include "views/town/village/VillagePanel.h"

#include "models/town/village/EncounterText.h"
#include "views/town/TownArt.h"
#include "views/town/village/HistoryPanel.h"
#include "views/town/village/PreferenceLegend.h"
#include "views/town/village/StoryCard.h"

#include <QProgressBar>

namespace playbench {
namespace {

/// Creates a card that shows how often the student's coin said swap, in each case that needs a
/// coin.
QWidget* makeCoinTally(const TownModel* town) {
    auto* card = new Card;
    card->column()->setSpacing(theme::grid / 4);
    card->column()->addWidget(makeCaption(
        VillagePanel::tr("Your coin. A fair one fills half the bar."), theme::Type::Strong));
    for (const CoinTally::Case which :
         {CoinTally::House, CoinTally::OneUndecided, CoinTally::BothUndecided}) {
        QLabel* words = makeLabel();
        auto* bar = new QProgressBar;
        addTo(card->column(), {words, bar});
        const auto show = [=] {
            const CoinTally::Count count = town->run()->codeReport().coins.counts.at(which);
            words->setText(CoinTally::titleOf(which) + ": " + count.text());
            setTone(words, count.isUnfair() ? Tone::Danger : Tone::Muted);
            bar->setValue(count.tossed == 0 ? 0
                                            : static_cast<int>(100 * count.swapped / count.tossed));
        };
        QObject::connect(town, &TownModel::advanced, card, show);
        show();
    }
    card->column()->addStretch();
    return card;
}

} // namespace

VillagePanel::VillagePanel(TownModel* town, TownDocument* document, HistoryModel* history)
    : m_town(town), m_village(new VillageView(town, history)),
      m_crowd(new CrowdView(town, history)), m_coins(makeCoinTally(town)),
      m_key(new PreferenceLegend(town)), m_legend(makeVerdictLegend(standingText)) {
    m_pictures->addWidget(m_village);
    m_pictures->addWidget(m_crowd);
    m_pictures->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);

    auto* past = new HistoryPanel(town, history);
    past->setFixedWidth(34 * theme::grid);
    m_coins->setFixedWidth(past->width());
    QLayout* picture =
        makeColumn({{m_pictures, 1}, m_legend, new StoryCard(town, document), m_key});
    setLayout(
        makeColumn({{makeRow({{picture, 1}, makeColumn({m_coins, past})}), 1}}, theme::grid / 2));

    connect(town, &TownModel::restarted, this, &VillagePanel::choosePicture);
    connect(past, &HistoryPanel::sendRequested, this, [this] { view()->send(); });
}

TownView* VillagePanel::view() const {
    return VillageLayout::hasRoomFor(m_town->town()) ? static_cast<TownView*>(m_village) : m_crowd;
}

void VillagePanel::choosePicture() {
    m_pictures->setCurrentWidget(view());
    m_legend->setVisible(view() == m_crowd);
    setFocusProxy(view());
    if (isVisible()) {
        m_town->setAnimated(view() == m_village ? TownModel::Animated::Rounds
                                                : TownModel::Animated::Encounters);
    }
}

} // namespace playbench
