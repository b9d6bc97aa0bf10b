#pragma once

#include <QVariantAnimation>
#include <QWidget>

#include <chrono>

namespace playbench {

/// A number that runs from 0 to 1, repainting a widget as it goes. At rest it is 1.
class Tween : public QVariantAnimation {
public:
    explicit Tween(QWidget* widget);

    /// Starts again from 0. A widget that cannot be seen skips to the end.
    void run(std::chrono::milliseconds time);
    void finish();

    qreal progress() const { return state() == Running ? currentValue().toReal() : 1; }

private:
    QWidget* m_widget;
};

} // namespace playbench
