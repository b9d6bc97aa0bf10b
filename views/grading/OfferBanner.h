#pragma once

#include "models/grading/GradebookModel.h"
#include "views/widgets/Card.h"

namespace playbench {

/// A banner that offers to restore an earlier download's marking, or decisions that could not be
/// saved. It hides itself when there is neither.
class OfferBanner : public Card {
    Q_OBJECT

public:
    explicit OfferBanner(GradebookModel* gradebook);
};

} // namespace playbench
