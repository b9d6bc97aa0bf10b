#pragma once

#include "views/scene/Tween.h"

namespace playbench {

/// A short shower of confetti over whatever lies beneath. Clicks pass through it.
class Confetti : public QWidget {
    Q_OBJECT

public:
    Confetti();

    void shower();
    void stop() { m_fall.finish(); }
    bool isFalling() const { return m_fall.progress() < 1; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Tween m_fall{this};
};

/// Bright colours that stand out on a card and in any sky. Any number has one.
QColor partyColour(int number);

} // namespace playbench
