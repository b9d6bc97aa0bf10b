#pragma once

#include <QWidget>

namespace playbench {

/// A slider over named speeds, slowest first, with the name of the chosen one beside it.
class SpeedControl : public QWidget {
    Q_OBJECT

public:
    explicit SpeedControl(const QStringList& names);

signals:
    void speedChanged(int speed);
};

} // namespace playbench
