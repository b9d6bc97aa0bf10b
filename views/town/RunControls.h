#pragma once

#include "models/town/TownModel.h"
#include "views/widgets/Controls.h"

#include <QMenu>
#include <QSlider>

namespace playbench {

/// Run, Step and the timeline, with the speeds and the rest in a menu.
class RunControls : public QWidget {
    Q_OBJECT

public:
    explicit RunControls(TownModel* town);

    QMenu* menu() const { return m_menu; }

private:
    QPushButton* makeMenuButton();
    void showMoment();

    TownModel* m_town;
    QMenu* m_menu = new QMenu(this);
    QSlider* m_slider = new QSlider(Qt::Horizontal);
    QLabel* m_progress = makeCaption({}, theme::Type::Body, Tone::Muted);
};

} // namespace playbench
