#pragma once

#include "views/widgets/CodeView.h"

namespace playbench {

/// A few lines of code to edit. Enter keeps the indentation.
class ScriptEditor : public CodeView {
    Q_OBJECT

public:
    using CodeView::CodeView;

protected:
    void keyPressEvent(QKeyEvent* event) override;
};

} // namespace playbench
