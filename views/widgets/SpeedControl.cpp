#include "views/widgets/SpeedControl.h"

#include "views/widgets/Controls.h"

#include <QSlider>

namespace playbench {

SpeedControl::SpeedControl(const QStringList& names) {
    auto* slider = new QSlider(Qt::Horizontal);
    slider->setAccessibleName(tr("Speed"));
    slider->setAccessibleDescription(names.front());
    slider->setMaximum(static_cast<int>(names.size()) - 1);
    slider->setPageStep(1);
    slider->setFixedWidth(15 * theme::grid);

    QLabel* chosen = makeCaption(names.front(), theme::Type::Strong);
    for (const QString& name : names) {
        chosen->setMinimumWidth(
            std::max(chosen->minimumWidth(), chosen->fontMetrics().horizontalAdvance(name) + 2));
    }
    connect(slider, &QSlider::valueChanged, this, [=, this](int speed) {
        chosen->setText(names.at(speed));
        slider->setAccessibleDescription(names.at(speed));
        emit speedChanged(speed);
    });

    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(theme::grid, 0, 0, 0);
    row->addWidget(makeCaption(tr("Speed"), theme::Type::Body, Tone::Muted));
    row->addWidget(slider);
    row->addWidget(chosen);
}

} // namespace playbench
