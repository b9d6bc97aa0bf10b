#pragma once

#include "models/town/TownDocument.h"
#include "views/town/village/CrowdView.h"
#include "views/town/village/VillageView.h"

#include <QStackedWidget>

namespace playbench {

/// The Town page's Village tab: a VillageView or a CrowdView, with a caption below and a history
/// beside it.
class VillagePanel : public QWidget {
    Q_OBJECT

public:
    VillagePanel(TownModel* town, TownDocument* document, HistoryModel* history);

    /// Returns the card that counts the student's coin tosses. The page shows it only with My code
    /// on.
    QWidget* coinTally() const { return m_coins; }

    /// Returns the legend of preferences. The page hides it with My code on, to make room.
    QWidget* key() const { return m_key; }

    /// Returns the VillageView, or the CrowdView if the town is too large for that.
    TownView* view() const;

protected:
    void showEvent(QShowEvent* /*event*/) override { choosePicture(); }
    void hideEvent(QHideEvent* /*event*/) override {
        m_town->setAnimated(TownModel::Animated::Nothing);
    }

private:
    /// Switches between the VillageView and the CrowdView, to suit the town's size.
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
