#pragma once

#include "views/widgets/Card.h"
#include "views/widgets/Controls.h"

namespace playbench {

/// A message above a game that stays until it is dismissed, and never interrupts play.
class NoticeBar : public Card {
    Q_OBJECT

public:
    NoticeBar();

    /// Adds to what is showing. Empty text changes nothing.
    void warn(const QString& text) { add(text, Tone::Danger); }
    void confirm(const QString& text) { add(text, Tone::Good); }

private:
    void add(const QString& text, Tone tone);

    QLabel* m_text = makeLabel();
    Tone m_tone = Tone::Plain;
};

} // namespace playbench
