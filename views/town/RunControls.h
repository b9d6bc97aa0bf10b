#pragma once

#include "models/town/TownModel.h"
#include "views/widgets/Controls.h"

#include <QMenu>
#include <QSlider>

namespace playbench {

/// The Town page's Run and Step buttons and timeline slider, with a menu of speeds and other
/// actions.
class RunControls : public QWidget {
    Q_OBJECT

public:
    explicit RunControls(TownModel* town);

    QMenu* menu() const { return m_menu; }

private:
    QPushButton* makeMenuButton();
    /// Shows the simulation's current round, step and number of swaps.
    void showMoment();

    TownModel* m_town;
    QMenu* m_menu = new QMenu(this);
    QSlider* m_slider = new QSlider(Qt::Horizontal);
    QLabel* m_progress = makeCaption({}, theme::Type::Body, Tone::Muted);
};

} // namespace playbench
