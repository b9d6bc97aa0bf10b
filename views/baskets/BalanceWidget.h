#pragma once

#include "rules/baskets/Basket.h"
#include "views/scene/Tween.h"

#include <optional>

namespace playbench {

/// Two baskets on a balance. The better one sinks; incomparable ones break the beam in two.
class BalanceWidget : public QWidget {
    Q_OBJECT

public:
    BalanceWidget();

    /// Shows two baskets, and tips the beam by `verdict`, which rates `left` against `right`.
    void weigh(const Basket& left, const Basket& right, Verdict verdict);

    /// Fades the picture while the text that it came from is being changed.
    void setStale(bool stale);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    /// Returns the beam's animated tilt, which is positive when the left basket is better.
    qreal tilt() const;
    void paintArm(QPainter& painter, int direction, const Basket& basket) const;

    Basket m_left;
    Basket m_right;
    Verdict m_verdict = Verdict::Equal;
    bool m_stale = false;
    qreal m_tiltBefore = 0;
    Tween m_tween{this};
};

} // namespace playbench
