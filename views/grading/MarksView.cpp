#include "views/grading/MarksView.h"

#include "views/theme/Theme.h"

#include <QEvent>
#include <QRegularExpression>

namespace playbench {
namespace {

const QRegularExpression& placePattern() {
    static const QRegularExpression place(R"((?<![\w$])([\w$]++\.java:\d+))",
                                          QRegularExpression::UseUnicodePropertiesOption);
    return place;
}

} // namespace

MarksView::MarksView(const QString& name, ReportWidth width) : m_width(width) {
    setAccessibleName(name);
    setFrameShape(QFrame::NoFrame);
    setOpenLinks(false);
    setAcceptDrops(false);
    setTabChangesFocus(true);
    connect(this, &QTextBrowser::anchorClicked, this,
            [this](const QUrl& link) { emit placeChosen(link.fragment()); });
}

void MarksView::showReport(const Report& report) {
    QString html = reportHtml(report, m_width);
    showHtml(m_width == ReportWidth::Wide
                 ? html
                 : html.replace(placePattern(), R"(<a href='#\1'>\1</a>)"));
}

QString MarksView::firstPlace() const {
    return placePattern().match(m_html).captured();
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
                ".muted{color:%6} a{color:%7}")
            .arg(theme::font(theme::Type::Code).family(), colours.line.name(), colours.good.name(),
                 colours.danger.name(), colours.caution.name(), colours.muted.name(),
                 colours.accent.name()));
    setHtml(m_html);
}

} // namespace playbench
