#pragma once

#include "models/town/TownDocument.h"
#include "views/widgets/Controls.h"

namespace playbench {

/// One line above the town: what went wrong, that work is under way, or else the town's note.
class TownNotice : public QWidget {
    Q_OBJECT

public:
    TownNotice(TownModel* town, const TownDocument* document);

private:
    void say(const QString& text, Tone tone);
    void showState();

    TownModel* m_town;
    const TownDocument* m_document;
    QString m_message;
    Tone m_tone = Tone::Muted;
    bool m_working = false;
    QTimer m_patience;
    QLabel* m_label = makeLabel();
    QPushButton* m_stop = makeButton("stop", tr("Stop"));
    QToolButton* m_dismiss = makeIconButton("close", tr("Dismiss"));
};

} // namespace playbench
