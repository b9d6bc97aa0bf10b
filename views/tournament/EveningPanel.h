#pragma once

#include "models/tournament/EveningModel.h"
#include "views/nim/arena/Arena.h"

namespace playbench {

/// The board, with the arena beside it while there is a match to show.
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
