#pragma once

#include "views/town/CrowdView.h"
#include "views/town/EncounterWidget.h"
#include "views/town/StreetView.h"

#include <QStackedWidget>

namespace playbench {

/// The town's picture, as a street or an overview, above the encounter and the satisfaction plot.
class StreetPanel : public QWidget {
    Q_OBJECT

public:
    explicit StreetPanel(TownModel* town);

    EncounterWidget* encounter() const { return m_encounter; }
    void mark(std::optional<TownPick> pick);
    void zoomBy(qreal factor);

signals:
    void picked(playbench::TownPick pick);

private:
    StreetView* m_street;
    CrowdView* m_crowd;
    EncounterWidget* m_encounter;
    QStackedWidget* m_pictures = new QStackedWidget;
};

} // namespace playbench
