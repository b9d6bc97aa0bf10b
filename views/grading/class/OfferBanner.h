#pragma once

#include "models/grading/GradebookModel.h"
#include "views/widgets/Card.h"

namespace playbench {

/// Offers a newer download the marking of an earlier one. It hides itself when there is none.
class OfferBanner : public Card {
    Q_OBJECT

public:
    explicit OfferBanner(GradebookModel* gradebook);
};

} // namespace playbench
