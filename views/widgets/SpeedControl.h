#pragma once

#include <QSlider>

namespace playbench {

/// A slider over named speeds, slowest first, with the name of the chosen one beside it.
class SpeedControl : public QWidget {
    Q_OBJECT

public:
    explicit SpeedControl(const QStringList& names);

    QSlider* slider() const { return m_slider; }

signals:
    void speedChanged(int speed);

private:
    QSlider* m_slider = new QSlider(Qt::Horizontal);
};

} // namespace playbench
