#include "views/town/StreetPanel.h"

#include "models/town/EncounterText.h"
#include "views/theme/Theme.h"
#include "views/town/RunPlots.h"
#include "views/town/TownArt.h"

namespace playbench {

StreetPanel::StreetPanel(TownModel* town)
    : m_street(new StreetView(town)), m_crowd(new CrowdView(town)),
      m_encounter(new EncounterWidget(town)) {
    auto* overview = new QWidget;
    auto* overviewColumn = new QVBoxLayout(overview);
    overviewColumn->setContentsMargins({});
    overviewColumn->setSpacing(theme::grid / 4);
    overviewColumn->addWidget(m_crowd, 1);
    overviewColumn->addWidget(makeVerdictLegend(standingText));
    m_pictures->addWidget(m_street);
    m_pictures->addWidget(overview);
    connect(town, &TownModel::restarted, this, [this, town] {
        m_pictures->setCurrentIndex(StreetScene::hasRoomFor(town->town()) ? 0 : 1);
    });
    connect(m_street, &StreetView::picked, this, &StreetPanel::picked);
    connect(m_crowd, &CrowdView::picked, this, &StreetPanel::picked);

    auto* encounter = new Card(m_encounter);
    auto* satisfaction = new SatisfactionPanel(town);
    auto* bottom = new QWidget;
    for (QWidget* part :
         std::initializer_list<QWidget*>{m_pictures, bottom, encounter, satisfaction}) {
        part->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    }
    auto* row = new QHBoxLayout(bottom);
    row->setContentsMargins({});
    row->addWidget(encounter, 5);
    row->addWidget(satisfaction, 3);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(m_pictures, 10);
    column->addWidget(bottom, 10);
}

void StreetPanel::mark(std::optional<TownPick> pick) {
    m_street->mark(pick);
    m_crowd->mark(pick);
}

void StreetPanel::zoomBy(qreal factor) {
    (m_pictures->currentWidget() == m_street ? static_cast<SceneView*>(m_street) : m_crowd)
        ->zoomBy(factor);
}

} // namespace playbench
