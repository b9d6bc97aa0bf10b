#include "views/widgets/CodeView.h"

#include "views/theme/Theme.h"

#include <QPainter>
#include <QTextBlock>

namespace playbench {
namespace {

constexpr int gutterWidth = 5 * theme::grid;

} // namespace

CodeView::CodeView(const QString& name) {
    setAccessibleName(name);
    setFont(theme::font(theme::Type::Code));
    setTabChangesFocus(true);
    setViewportMargins(gutterWidth, 0, 0, 0);
    m_gutter->installEventFilter(this);
    connect(this, &QPlainTextEdit::updateRequest, m_gutter, qOverload<>(&QWidget::update));
}

void CodeView::markLines(int first, int last, bool isFault) {
    m_markedLine = std::min(first, blockCount());
    m_lastMarked = std::min(last, blockCount());
    m_isFault = isFault;
    QList<QTextEdit::ExtraSelection> marks;
    for (int line = m_markedLine; line > 0 && line <= m_lastMarked; ++line) {
        marks << lineHighlight(line, isFault ? theme::colours().danger : theme::colours().accent);
    }
    setExtraSelections(marks);
    m_gutter->update();
}

QTextEdit::ExtraSelection CodeView::lineHighlight(int line, const QColor& colour) const {
    QTextEdit::ExtraSelection mark{QTextCursor(document()->findBlockByNumber(line - 1)), {}};
    // Select the line break too, so that all of a wrapped line is highlighted.
    mark.cursor.movePosition(QTextCursor::NextBlock, QTextCursor::KeepAnchor);
    mark.format.setBackground(theme::faded(colour, 0.16));
    mark.format.setProperty(QTextFormat::FullWidthSelection, true);
    return mark;
}

bool CodeView::eventFilter(QObject* watched, QEvent* event) {
    if (watched == m_gutter && event->type() == QEvent::Paint) {
        paintNumbers();
        return true;
    }
    return QPlainTextEdit::eventFilter(watched, event);
}

void CodeView::resizeEvent(QResizeEvent* event) {
    QPlainTextEdit::resizeEvent(event);
    m_gutter->setGeometry({contentsRect().topLeft(), QSize(gutterWidth, contentsRect().height())});
}

void CodeView::paintNumbers() {
    QPainter painter(m_gutter);
    painter.setFont(font());
    const theme::Colours& colours = theme::colours();
    painter.fillRect(m_gutter->rect(), colours.sunken);
    for (QTextBlock block = firstVisibleBlock(); block.isValid(); block = block.next()) {
        const qreal top = blockBoundingGeometry(block).translated(contentOffset()).top();
        if (top > height()) {
            break;
        }
        const int line = block.blockNumber() + 1;
        painter.setPen(line == m_markedLine && m_isFault ? colours.danger : colours.muted);
        painter.drawText(QRectF(0, top, gutterWidth - 5, fontMetrics().height()), Qt::AlignRight,
                         gutterText(line));
    }
}

} // namespace playbench
