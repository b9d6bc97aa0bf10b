#pragma once

#include "models/stack/StackModel.h"
#include "views/scene/Tween.h"

namespace playbench {

/// Draws a stack as blocks in an open box, and animates push, pop and peek.
class StackWidget : public QWidget {
    Q_OBJECT

public:
    explicit StackWidget(const StackModel* model);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    enum class Animation { Push, Pop, Peek };

    QRectF box() const;
    /// Returns how many blocks fit in the drawn box. It does not limit the stack.
    int capacity() const;
    QRectF placeAt(int level) const;
    void animate(Animation what);

    const StackModel* m_model;
    Animation m_animation = Animation::Push;
    QString m_popped;
    Tween m_tween{this};
};

} // namespace playbench
