#include "views/town/village/VillageView.h"

#include "models/town/village/Narration.h"
#include "views/theme/Painting.h"

namespace playbench {

VillageView::VillageView(TownModel* town, HistoryModel* history)
    : TownView(town, history, tr("Village")), m_village(town) {
    setScene(&m_village);
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);
    connect(town, &TownModel::restarted, this, &VillageView::arrange);
    connect(town, &TownModel::advanced, this, &VillageView::followRun);
    connect(&town->animation(), &TownAnimation::changed, this, &VillageView::followAct);
    connect(&m_movement, &Tween::valueChanged, this,
            [this](const QVariant& progress) { m_village.showProgress(progress.toReal()); });
    connect(&m_sunrise, &Tween::valueChanged, this,
            [this](const QVariant& progress) { m_village.setDawn(progress.toReal()); });
    arrange();
    allowZoom(4);
}

void VillageView::arrange() {
    // The bubbles are drawn at the scene's own size, and so grow only with a view larger than this.
    constexpr QSizeF roomy(900, 440);
    const QSizeF size = viewport()->size().expandedTo({1, 1});
    m_village.build(size / std::max(1.0, fitted(roomy, {{}, size}).width() / roomy.width()));
    fitScene();
}

void VillageView::followAct() {
    constexpr std::chrono::milliseconds goingHome{900};
    const auto& act = town().animation().act();
    m_village.beginMovement();
    m_movement.run(act ? act->beatTime() : goingHome);
    m_village.showProgress(m_movement.progress());
    setAccessibleDescription(town().animation().closeUp() != nullptr
                                 ? spokenLines(town().town(), *act).join(' ')
                                 : QString());
}

void VillageView::followRun() {
    m_village.showProgress(m_movement.progress());
    if (m_isMorning == town().run()->hasSettled()) {
        return;
    }
    m_isMorning = !m_isMorning;
    if (m_isMorning) {
        m_sunrise.run(std::chrono::milliseconds(1800));
        m_village.setDawn(m_sunrise.progress());
    } else {
        m_sunrise.finish();
        m_village.setDawn(0);
    }
}

} // namespace playbench
