#include "views/scene/SpeedControl.h"

#include "views/widgets/Controls.h"

namespace playbench {

SpeedControl::SpeedControl(const QStringList& names, int first) {
    m_slider->setAccessibleName(tr("Speed"));
    m_slider->setAccessibleDescription(names.front());
    m_slider->setRange(first, first + static_cast<int>(names.size()) - 1);
    m_slider->setValue(first);
    m_slider->setPageStep(1);
    m_slider->setFixedWidth(15 * theme::grid);

    QLabel* chosen = makeCaption(names.front(), theme::Type::Strong);
    for (const QString& name : names) {
        chosen->setMinimumWidth(
            std::max(chosen->minimumWidth(), chosen->fontMetrics().horizontalAdvance(name) + 2));
    }
    connect(m_slider, &QSlider::valueChanged, this, [=, this](int speed) {
        chosen->setText(names.at(speed - first));
        m_slider->setAccessibleDescription(names.at(speed - first));
        emit speedChanged(speed);
    });

    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(theme::grid, 0, 0, 0);
    row->addWidget(makeCaption(tr("Speed"), theme::Type::Body, Tone::Muted));
    row->addWidget(m_slider);
    row->addWidget(chosen);
}

} // namespace playbench
