#pragma once

#include "models/tournament/EveningModel.h"
#include "views/nim/arena/Arena.h"

namespace playbench {

/// Shows the EveningBoard, with the Arena beside it while there is a match to replay.
class EveningPanel : public QWidget {
    Q_OBJECT

public:
    explicit EveningPanel(EveningModel* evening);

private:
    void showMatch();

    EveningModel* m_evening;
    Arena* m_arena;
};

} // namespace playbench
