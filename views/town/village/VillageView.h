#pragma once

#include "views/scene/Tween.h"
#include "views/town/village/TownView.h"
#include "views/town/village/VillageScene.h"

namespace playbench {

/// Shows a VillageScene, and animates it as the TownModel changes.
class VillageView : public TownView {
    Q_OBJECT

public:
    VillageView(TownModel* town, HistoryModel* history);

    VillageScene& village() { return m_village; }

    /// Returns whether the current movement has finished.
    bool isAtRest() const { return m_movement.progress() == 1; }

    QRectF areaOf(TownPick pick) const override { return m_village.areaOf(pick); }

protected:
    std::optional<TownPick> pickAt(QPointF inScene) const override {
        return m_village.pickAt(inScene);
    }

private:
    void arrange() final;
    /// Animates the model's current movement, or walks the kids home if there is none.
    void followAct();
    /// Updates the scene, and shows the sunrise once the trading has settled.
    void followRun();

    VillageScene m_village;
    bool m_isMorning = false;
    Tween m_movement{viewport()};
    Tween m_sunrise{viewport()};
};

} // namespace playbench
