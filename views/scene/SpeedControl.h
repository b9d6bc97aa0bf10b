#pragma once

#include <QSlider>

namespace playbench {

/// A slider over named speeds, slowest first, with the name of the chosen one beside it.
class SpeedControl : public QWidget {
    Q_OBJECT

public:
    /// Creates a slider whose speeds are numbered from `first`. The first speed starts selected.
    explicit SpeedControl(const QStringList& names, int first = 0);

    QSlider* slider() const { return m_slider; }

signals:
    void speedChanged(int speed);

private:
    QSlider* m_slider = new QSlider(Qt::Horizontal);
};

} // namespace playbench
