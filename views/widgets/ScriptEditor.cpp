#include "views/widgets/ScriptEditor.h"

#include "views/theme/Painting.h"
#include "views/widgets/Controls.h"

#include <QRegularExpression>
#include <QTextBlock>

namespace playbench {
namespace {

constexpr int gutterWidth = 4 * theme::grid;

} // namespace

ScriptEditor::ScriptEditor(const QString& name) {
    setAccessibleName(name);
    setFont(theme::font(theme::Type::Code));
    setTabChangesFocus(true);
    setViewportMargins(gutterWidth, 0, 0, 0);
    m_gutter->installEventFilter(this);
    connect(this, &QPlainTextEdit::updateRequest, m_gutter, qOverload<>(&QWidget::update));
}

void ScriptEditor::markLine(int line) {
    m_markedLine = std::min(line, blockCount());
    QList<QTextEdit::ExtraSelection> marks;
    if (m_markedLine > 0) {
        QTextEdit::ExtraSelection& mark = marks.emplace_back();
        mark.cursor = QTextCursor(document()->findBlockByNumber(m_markedLine - 1));
        mark.format.setBackground(theme::faded(theme::colours().danger, 0.16));
        mark.format.setProperty(QTextFormat::FullWidthSelection, true);
    }
    setExtraSelections(marks);
    m_gutter->update();
}

bool ScriptEditor::eventFilter(QObject* watched, QEvent* event) {
    if (watched == m_gutter && event->type() == QEvent::Paint) {
        paintNumbers();
        return true;
    }
    return QPlainTextEdit::eventFilter(watched, event);
}

void ScriptEditor::resizeEvent(QResizeEvent* event) {
    QPlainTextEdit::resizeEvent(event);
    m_gutter->setGeometry({contentsRect().topLeft(), QSize(gutterWidth, contentsRect().height())});
}

void ScriptEditor::keyPressEvent(QKeyEvent* event) {
    static const QRegularExpression leadingSpaces("^ *");
    const QString before = textCursor().block().text().left(textCursor().positionInBlock());
    QPlainTextEdit::keyPressEvent(event);
    if (isEnter(event)) {
        insertPlainText(leadingSpaces.match(before).captured());
    }
}

void ScriptEditor::paintNumbers() {
    QPainter painter(m_gutter);
    const theme::Colours& colours = theme::colours();
    painter.fillRect(m_gutter->rect(), colours.sunken);
    for (QTextBlock block = firstVisibleBlock(); block.isValid(); block = block.next()) {
        const qreal top = blockBoundingGeometry(block).translated(contentOffset()).top();
        if (top > height()) {
            break;
        }
        const int line = block.blockNumber() + 1;
        drawText(painter, QRectF(0, top, gutterWidth - 5, fontMetrics().height()),
                 QString::number(line), theme::Type::Code,
                 line == m_markedLine ? colours.danger : colours.muted, Qt::AlignRight);
    }
}

} // namespace playbench
