#include "views/grading/MarksView.h"

#include "views/theme/Theme.h"

#include <QEvent>

namespace playbench {

MarksView::MarksView(const QString& name) {
    setAccessibleName(name);
    setFrameShape(QFrame::NoFrame);
    setOpenLinks(false);
    setAcceptDrops(false);
    setTabChangesFocus(true);
}

void MarksView::showMarks(const Marks& marks, const MarkingScheme& marking, Audience audience) {
    showHtml(reportBody(marks, marking, audience));
}

void MarksView::showRubric(const QString& heading, const MarkingScheme& marking) {
    showHtml(rubricBody(heading, marking));
}

void MarksView::showMessage(const QString& text) {
    showHtml("<p class='muted' style='white-space:pre-wrap'>" + text.toHtmlEscaped() + "</p>");
}

void MarksView::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange) {
        restyle();
    }
    QTextBrowser::changeEvent(event);
}

void MarksView::showHtml(const QString& html) {
    if (std::exchange(m_html, html) != html) {
        restyle();
    }
}

void MarksView::restyle() {
    const theme::Colours& colours = theme::colours();
    document()->setDefaultStyleSheet(
        QString("h2{font-size:large;margin:0} p{margin:2px 0} pre{margin:2px "
                "0;white-space:pre-wrap;font-family:'%1'}"
                ".item{white-space:nowrap} td{border-top:1px solid %2} .good{color:%3} "
                ".bad{color:%4} .open{color:%5} "
                ".muted{color:%6}")
            .arg(theme::font(theme::Type::Code).family(), colours.line.name(), colours.good.name(),
                 colours.danger.name(), colours.caution.name(), colours.muted.name()));
    setHtml(m_html);
}

} // namespace playbench
