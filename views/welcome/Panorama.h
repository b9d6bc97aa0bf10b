#pragma once

#include <QWidget>

namespace playbench {

/// One picture of the three exercises, side by side under an evening sky.
class Panorama : public QWidget {
    Q_OBJECT

public:
    Panorama();

protected:
    void paintEvent(QPaintEvent* event) override;
};

} // namespace playbench
