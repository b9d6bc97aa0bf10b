#pragma once

#include "views/town/village/VillageScene.h"
#include "views/widgets/SceneView.h"
#include "views/widgets/Tween.h"

namespace playbench {

/// Keeps the village in step with the town, and moves it in time.
class VillageView : public SceneView {
    Q_OBJECT

public:
    explicit VillageView(const TownModel* town);

    VillageScene& village() { return m_village; }
    bool isAtRest() const { return m_movement.progress() == 1; }

signals:
    void picked(playbench::TownPick pick);

protected:
    void clicked(QPointF inScene) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void rebuild();
    void followAct();
    void followRun();

    const TownModel* m_town;
    VillageScene m_village;
    bool m_isMorning = false;
    Tween m_movement{viewport()};
    Tween m_sunrise{viewport()};
};

} // namespace playbench
