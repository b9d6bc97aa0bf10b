#pragma once

#include "views/scene/Tween.h"

namespace playbench {

/// A transparent overlay that plays a short confetti animation. Clicks pass through it.
class Confetti : public QWidget {
    Q_OBJECT

public:
    Confetti();

    /// Starts the animation, on top of the sibling widgets.
    void shower();
    void stop() { m_fall.finish(); }
    bool isFalling() const { return m_fall.progress() < 1; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Tween m_fall{this};
};

/// Returns a bright colour that shows on a card and in any sky. The colours repeat as `number`
/// grows.
QColor partyColour(int number);

} // namespace playbench
