#pragma once

#include "views/town/StreetScene.h"
#include "views/widgets/SceneView.h"
#include "views/widgets/Tween.h"

namespace playbench {

/// Keeps the street in step with the town, and acts out single encounters.
class StreetView : public SceneView {
    Q_OBJECT

public:
    explicit StreetView(const TownModel* town);

    void mark(std::optional<TownPick> pick) { m_street.mark(pick); }

signals:
    void picked(playbench::TownPick pick);

protected:
    void clicked(QPointF inScene) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void rebuild();
    void showFrame();

    StreetScene m_street;
    std::optional<Encounter> m_encounter;
    Tween m_tween{this};
};

} // namespace playbench
