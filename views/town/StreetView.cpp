#include "views/town/StreetView.h"

namespace playbench {

StreetView::StreetView(const TownModel* town) : m_street(town) {
    setAccessibleName(tr("Street"));
    setScene(&m_street);
    connect(town, &TownModel::restarted, this, &StreetView::rebuild);
    connect(town, &TownModel::advanced, this, [this] {
        m_encounter.reset();
        m_tween.finish();
        m_street.showHoldings();
    });
    connect(town, &TownModel::stepped, this, [this, town](const Encounter& encounter) {
        m_encounter = encounter;
        m_tween.run(town->encounterTime());
        showFrame();
    });
    connect(&m_tween, &Tween::valueChanged, this, &StreetView::showFrame);
    rebuild();
    allowZoom(4);
}

void StreetView::clicked(QPointF inScene) {
    if (const auto pick = m_street.pickAt(inScene)) {
        emit picked(*pick);
    }
}

void StreetView::resizeEvent(QResizeEvent* event) {
    SceneView::resizeEvent(event);
    rebuild();
    showFrame();
}

void StreetView::rebuild() {
    m_street.build(viewport()->size().expandedTo({1, 1}));
    fitScene();
}

void StreetView::showFrame() {
    if (m_encounter) {
        m_street.showEncounter(*m_encounter, m_tween.progress());
    }
}

} // namespace playbench
