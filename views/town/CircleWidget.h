#pragma once

#include "models/town/TownModel.h"

#include <QWidget>

namespace playbench {

/// Kids in a ring, with an arrow for the way each basket would go.
class CircleWidget : public QWidget {
    Q_OBJECT

public:
    /// Each kid takes the basket of the next. With no kids it is an empty ring.
    void showCircle(TownModel::Run run, std::vector<Resident> kids);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void paintKid(QPainter& painter, Resident kid, const QRectF& area) const;

    TownModel::Run m_run;
    std::vector<Resident> m_kids;
};

} // namespace playbench
