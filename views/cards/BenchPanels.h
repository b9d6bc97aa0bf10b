#pragma once

#include "models/cards/BenchModel.h"
#include "views/widgets/Card.h"

namespace playbench {

/// The two cards of the bench, beside what the exercise's methods say about them.
class BenchTable : public Card {
    Q_OBJECT

public:
    explicit BenchTable(BenchModel* bench);
};

/// The fields that say how each card is made.
class BenchSettings : public QWidget {
    Q_OBJECT

public:
    explicit BenchSettings(BenchModel* bench);
};

} // namespace playbench
