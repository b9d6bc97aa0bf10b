#pragma once

#include "models/stack/StackCallsModel.h"
#include "views/widgets/Card.h"
#include "views/widgets/Controls.h"

namespace playbench {

/// A card that draws one stack, with buttons for its operations. With "My code", the student's
/// stack is drawn beside it.
class StackPanel : public Card {
    Q_OBJECT

public:
    /// `name` is the stack's variable name: "a" or "b".
    StackPanel(const QString& name, StackCallsModel* calls, const StageCode* code,
               Emphasis pushEmphasis);

private:
    void addPictures();
    void addControls(Emphasis pushEmphasis);

    QString m_name;
    StackCallsModel* m_calls;
    const StageCode* m_code;
};

} // namespace playbench
