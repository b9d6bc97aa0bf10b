#pragma once

#include "views/town/CrowdView.h"
#include "views/town/village/VillageView.h"
#include "views/widgets/Controls.h"

#include <QStackedWidget>

namespace playbench {

/// The town's picture, as a village or an overview, above a card that tells what is happening and,
/// in the end, what it came to.
class VillagePanel : public QWidget {
    Q_OBJECT

public:
    explicit VillagePanel(TownModel* town);

    void mark(std::optional<TownPick> pick);
    void zoomBy(qreal factor);

signals:
    void picked(playbench::TownPick pick);
    void circleWanted();

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    bool showsVillage() const { return m_pictures->currentWidget() == m_village; }
    void choosePicture();
    void showCaption();
    void lookForCircle();

    TownModel* m_town;
    VillageView* m_village;
    CrowdView* m_crowd;
    QStackedWidget* m_pictures = new QStackedWidget;
    QLabel* m_headline = makeLabel({}, theme::Type::Heading);
    QLabel* m_detail = makeLabel({}, theme::Type::Body, Tone::Muted);
    QPushButton* m_circle = makeButton("swap", tr("A circle would still help"));
    TaskQueue m_circleSearch;
};

} // namespace playbench
