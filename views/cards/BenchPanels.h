#pragma once

#include "models/cards/BenchModel.h"
#include "views/widgets/Card.h"

namespace playbench {

/// Shows the bench's two cards beside the list of method calls made on them.
class BenchTable : public Card {
    Q_OBJECT

public:
    explicit BenchTable(BenchModel* bench);
};

/// The form that sets the class, species and name of the bench's two cards.
class BenchSettings : public QWidget {
    Q_OBJECT

public:
    explicit BenchSettings(BenchModel* bench);
};

} // namespace playbench
