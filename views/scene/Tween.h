#pragma once

#include <QVariantAnimation>
#include <QWidget>

#include <chrono>

namespace playbench {

/// An animation whose progress() runs from 0 to 1, and which repaints a widget at each step.
class Tween : public QVariantAnimation {
public:
    explicit Tween(QWidget* widget);

    /// Restarts the animation from 0. If the widget is not visible, it skips to the end.
    void run(std::chrono::milliseconds time);
    void finish();

    /// Returns a value from 0 to 1 while the animation runs, and 1 otherwise.
    qreal progress() const { return state() == Running ? currentValue().toReal() : 1; }

private:
    QWidget* m_widget;
};

} // namespace playbench
