#include "views/scene/Tween.h"

namespace playbench {

Tween::Tween(QWidget* widget) : m_widget(widget) {
    setStartValue(0.0);
    setEndValue(1.0);
    connect(this, &QVariantAnimation::valueChanged, widget, qOverload<>(&QWidget::update));
}

void Tween::run(std::chrono::milliseconds time) {
    finish();
    if (m_widget->isVisible()) {
        setDuration(static_cast<int>(time.count()));
        start();
    }
}

void Tween::finish() {
    stop();
    m_widget->update();
}

} // namespace playbench
