#pragma once

#include "models/town/TownModel.h"
#include "views/widgets/Controls.h"

#include <QSlider>

namespace playbench {

/// A slider over the rounds played so far, and where the run stands in words.
class TimelineBar : public QWidget {
    Q_OBJECT

public:
    explicit TimelineBar(TownModel* town);

private:
    void showMoment();

    TownModel* m_town;
    QSlider* m_slider = new QSlider(Qt::Horizontal);
    QLabel* m_progress = makeCaption({}, theme::Type::Body, Tone::Muted);
};

} // namespace playbench
