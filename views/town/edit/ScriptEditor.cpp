#include "views/town/edit/ScriptEditor.h"

#include "views/widgets/Controls.h"

#include <QRegularExpression>
#include <QTextBlock>

namespace playbench {

void ScriptEditor::keyPressEvent(QKeyEvent* event) {
    static const QRegularExpression leadingSpaces("^ *");
    const QString before = textCursor().block().text().left(textCursor().positionInBlock());
    CodeView::keyPressEvent(event);
    if (isEnter(event)) {
        insertPlainText(leadingSpaces.match(before).captured());
    }
}

} // namespace playbench
