#pragma once

#include "models/town/TownModel.h"
#include "views/widgets/Card.h"
#include "views/widgets/Controls.h"

namespace playbench {

/// How the student's coin has fallen, in each case where one decides.
class CoinTallyView : public Card {
    Q_OBJECT

public:
    explicit CoinTallyView(const TownModel* town);
};

} // namespace playbench
