#pragma once

#include "models/cards/BenchModel.h"
#include "views/widgets/Card.h"

namespace playbench {

/// The two cards of the bench, over what `toString`, `==` and `match` say about them.
class BenchTable : public Card {
    Q_OBJECT

public:
    explicit BenchTable(BenchModel* bench);
};

/// The fields that set each card's species and name.
class BenchSettings : public QWidget {
    Q_OBJECT

public:
    explicit BenchSettings(BenchModel* bench);
};

} // namespace playbench
