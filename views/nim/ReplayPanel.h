#pragma once

#include "models/nim/ReplayModel.h"
#include "views/widgets/Card.h"
#include "views/widgets/Controls.h"

namespace playbench {

/// One game on show, with buttons to go through it move by move.
class ReplayPanel : public Card {
    Q_OBJECT

public:
    explicit ReplayPanel(ReplayModel* replay);

    /// While a gauntlet runs, it and not the user moves the replay on. `waiting` is the caption
    /// for as long as there is no game.
    void setState(bool controlled, const QString& waiting);

private:
    void playOrPause();
    void showPosition();

    ReplayModel* m_replay;
    bool m_controlled = false;
    QString m_waiting;
    QLabel* m_title = makeCaption({}, theme::Type::Strong);
    QLabel* m_caption = makeLabel({}, theme::Type::Body);
    QToolButton* m_back = makeIconButton("previous", tr("Previous move"));
    QToolButton* m_play = makeIconButton("play", tr("Play or pause the replay"));
    QToolButton* m_forward = makeIconButton("next", tr("Next move"));
};

} // namespace playbench
