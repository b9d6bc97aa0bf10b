#pragma once

#include "models/town/TownDocument.h"
#include "views/town/village/CrowdView.h"
#include "views/town/village/VillageView.h"

#include <QStackedWidget>

namespace playbench {

/// The town's picture, as a village or an overview, with its story under it and a history beside
/// it.
class VillagePanel : public QWidget {
    Q_OBJECT

public:
    VillagePanel(TownModel* town, TownDocument* document, HistoryModel* history);

    /// The first is for the student's own code, and the second gives its room to that code.
    QWidget* coinTally() const { return m_coins; }
    QWidget* key() const { return m_key; }

    TownView* view() const;

protected:
    void showEvent(QShowEvent* /*event*/) override { choosePicture(); }
    void hideEvent(QHideEvent* /*event*/) override { m_town->setActed(TownModel::Acted::Nothing); }

private:
    void choosePicture();

    TownModel* m_town;
    VillageView* m_village;
    CrowdView* m_crowd;
    QStackedWidget* m_pictures = new QStackedWidget;
    QWidget* m_coins;
    QWidget* m_key;
    QWidget* m_legend;
};

} // namespace playbench
