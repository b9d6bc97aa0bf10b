#pragma once

#include "views/widgets/CodeView.h"

namespace playbench {

/// A small code editor in which Enter keeps the indentation.
class ScriptEditor : public CodeView {
    Q_OBJECT

public:
    using CodeView::CodeView;

protected:
    void keyPressEvent(QKeyEvent* event) override;
};

} // namespace playbench
