#include "views/town/village/VillagePanel.h"

#include "models/town/EncounterText.h"
#include "views/town/TownArt.h"
#include "views/town/village/CoinTallyView.h"
#include "views/town/village/HistoryPanel.h"
#include "views/town/village/PreferenceKey.h"
#include "views/town/village/StoryCard.h"

namespace playbench {

VillagePanel::VillagePanel(TownModel* town, TownDocument* document, HistoryModel* history)
    : m_town(town), m_village(new VillageView(town, history)),
      m_crowd(new CrowdView(town, history)), m_coins(new CoinTallyView(town)),
      m_key(new PreferenceKey(town)), m_legend(makeVerdictLegend(standingText)) {
    m_pictures->addWidget(m_village);
    m_pictures->addWidget(m_crowd);
    m_pictures->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);

    auto* column = new QVBoxLayout;
    column->addWidget(m_pictures, 1);
    column->addWidget(m_legend);
    column->addWidget(new StoryCard(town, document));
    column->addWidget(m_key);
    auto* past = new HistoryPanel(town, history);
    auto* side = new QVBoxLayout;
    for (QWidget* card : std::initializer_list<QWidget*>{m_coins, past}) {
        card->setFixedWidth(34 * theme::grid);
        side->addWidget(card);
    }
    auto* row = new QHBoxLayout;
    row->addLayout(column, 1);
    row->addLayout(side);
    auto* whole = new QVBoxLayout(this);
    whole->setContentsMargins({});
    whole->setSpacing(theme::grid / 2);
    whole->addLayout(row, 1);

    connect(town, &TownModel::restarted, this, &VillagePanel::choosePicture);
    connect(past, &HistoryPanel::sendWanted, this, [this] { view()->send(); });
}

TownView* VillagePanel::view() const {
    return VillageLayout::hasRoomFor(m_town->town()) ? static_cast<TownView*>(m_village) : m_crowd;
}

void VillagePanel::choosePicture() {
    m_pictures->setCurrentWidget(view());
    m_legend->setVisible(view() == m_crowd);
    setFocusProxy(view());
    if (isVisible()) {
        m_town->setActed(view() == m_village ? TownModel::Acted::Rounds
                                             : TownModel::Acted::Encounters);
    }
}

} // namespace playbench
