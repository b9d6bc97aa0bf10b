#pragma once

#include "models/tournament/TournamentEveningModel.h"
#include "views/nim/arena/Arena.h"

namespace playbench {

/// Shows the TournamentBoard, with the Arena beside it while there is a match to replay.
class TournamentEveningPanel : public QWidget {
    Q_OBJECT

public:
    explicit TournamentEveningPanel(TournamentEveningModel* evening);

private:
    void showMatch();

    TournamentEveningModel* m_evening;
    Arena* m_arena;
};

} // namespace playbench
