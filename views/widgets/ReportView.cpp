#include "views/widgets/ReportView.h"

#include "views/theme/Theme.h"

#include <QScrollBar>

namespace playbench {

ReportView::ReportView(const QString& name) {
    setAccessibleName(name);
    setReadOnly(true);
    setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    setTabChangesFocus(true);
    setFrameShape(QFrame::NoFrame);
    setFont(theme::font(theme::Type::Code));
}

void ReportView::setReport(const QString& text) {
    if (std::exchange(m_text, text) != text) {
        const int place = verticalScrollBar()->value();
        setPlainText(text);
        verticalScrollBar()->setValue(place);
    }
}

} // namespace playbench
