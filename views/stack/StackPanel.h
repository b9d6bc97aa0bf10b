#pragma once

#include "models/stack/StackModel.h"
#include "views/widgets/Card.h"
#include "views/widgets/Controls.h"

namespace playbench {

/// One stack with its operations: the drawing, its toString(), and what the last call gave.
class StackPanel : public Card {
    Q_OBJECT

public:
    /// `name` is the variable that the stack would have in a program.
    StackPanel(const QString& name, StackModel* model, Emphasis pushEmphasis);

signals:
    /// `call` is written out in full, as a.pop().
    void called(const QString& call, const QString& outcome);
};

} // namespace playbench
