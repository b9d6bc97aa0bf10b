#pragma once

#include "models/stack/StackModel.h"
#include "views/scene/Tween.h"

namespace playbench {

/// Draws a stack as blocks in an open box, and acts out push, pop and peek.
class StackWidget : public QWidget {
    Q_OBJECT

public:
    explicit StackWidget(const StackModel* model);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    enum class Act { Push, Pop, Peek };

    QRectF box() const;
    int capacity() const;
    QRectF placeAt(int level) const;
    void act(Act what);

    const StackModel* m_model;
    Act m_act = Act::Push;
    QString m_popped;
    Tween m_tween{this};
};

} // namespace playbench
