#include "models/engine/grading/export/ReportLayout.h"

namespace playbench {
namespace {

constexpr auto reportStyle =
    "body{font:16px/1.45 system-ui,sans-serif;color:#241e36;"
    "max-width:50em;margin:2em auto;padding:0 1em}"
    "table{border-collapse:collapse}"
    "td{padding:.45em .6em;border-top:1px solid #d8d4e6}"
    "td p{margin:0}.item{white-space:nowrap}"
    "pre{font:14px/1.45 ui-monospace,Menlo,Consolas,monospace;background:#f4f3f9;"
    "padding:.6em;margin:.4em 0;border-radius:6px;white-space:pre-wrap;overflow-wrap:anywhere}"
    ".good{color:#17754a}.bad{color:#bb2b3c}.open{color:#8f5c00}.muted{color:#665f7d}";

QString element(const QString& tag, const QString& tone, const QString& text) {
    return text.isEmpty() ? QString()
                          : '<' + tag + (tone.isEmpty() ? "" : " class='" + tone + "'") + '>' +
                                text.toHtmlEscaped() + "</" + tag + '>';
}

QString paragraphsHtml(const QList<Report::Paragraph>& paragraphs) {
    QString html;
    for (const Report::Paragraph& paragraph : paragraphs) {
        html += element(paragraph.isCode ? "pre" : "p", paragraph.tone, paragraph.text);
    }
    return html;
}

QString rowHtml(const Report::Row& row, ReportWidth width) {
    const QString name = element("b", {}, row.name);
    const QString score = row.score.toHtmlEscaped().replace(' ', "&nbsp;");
    const QString verdict = element("b", row.tone, row.verdict);
    const QString description = element("span", "muted", row.description);
    const QString cells = width == ReportWidth::Wide
                              ? "<td width='64' class='item'>" + name +
                                    "</td><td width='64' align='right'>" + score +
                                    "</td><td width='12'></td><td>" + verdict +
                                    (verdict.isEmpty() ? "" : "&nbsp; ") + description
                              : "<td>" + name + "&nbsp; " + score + "&nbsp; " + verdict +
                                    (description.isEmpty() ? "" : "<br>") + description;
    return "<tr valign='top'><td width='16'>" + element("b", row.tone, row.sign) + "</td>" + cells +
           paragraphsHtml(row.details) + "</td></tr>\n";
}

QStringList paragraphLines(const QList<Report::Paragraph>& paragraphs, const QString& indent) {
    QStringList lines;
    for (const Report::Paragraph& paragraph : paragraphs) {
        for (const QString& line :
             paragraph.text.isEmpty() ? QStringList() : paragraph.text.split('\n')) {
            lines << indent + (paragraph.isCode ? "    " : "") + line;
        }
    }
    return lines;
}

} // namespace

QString reportHtml(const Report& report, ReportWidth width) {
    QString html = element("h2", {}, report.heading) + paragraphsHtml(report.opening) +
                   "\n<table width='100%' cellspacing='0' cellpadding='4'>\n";
    for (const Report::Row& row : report.rows) {
        html += rowHtml(row, width);
    }
    return html + "</table>\n" + paragraphsHtml(report.closing);
}

QByteArray reportPage(const Report& report) {
    return ("<!DOCTYPE html>\n<html lang='en'><head><meta charset='utf-8'><meta name='viewport' "
            "content='width=device-width'>" +
            element("title", {}, report.heading) + "<style>" + reportStyle +
            "</style></head>\n<body>\n" + reportHtml(report) + "</body></html>\n")
        .toUtf8();
}

QByteArray reportPlainText(const Report& report) {
    QStringList lines = QStringList{report.heading, ""} + paragraphLines(report.opening, "") << "";
    for (const Report::Row& row : report.rows) {
        lines << QString("%1: %2  %3").arg(row.name, row.score, row.verdict).trimmed()
              << paragraphLines(QList<Report::Paragraph>{{row.description}} + row.details, "    ");
    }
    return ((lines << "" << paragraphLines(report.closing, "")).join('\n') + '\n').toUtf8();
}

} // namespace playbench
