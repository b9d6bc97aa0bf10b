#pragma once

#include "views/widgets/Card.h"
#include "views/widgets/Controls.h"

namespace playbench {

/// A message bar above a game. It stays until it is dismissed, and never interrupts play.
class NoticeBar : public Card {
    Q_OBJECT

public:
    NoticeBar();

    /// These two show a message, appending it if a warning is still showing. Empty text is ignored.
    void warn(const QString& text) { add(text, Tone::Danger); }
    void confirm(const QString& text) { add(text, Tone::Good); }

private:
    void add(const QString& text, Tone tone);

    QLabel* m_text = makeLabel();
    Tone m_tone = Tone::Plain;
};

} // namespace playbench
