#include "models/engine/grading/Reports.h"

#include "models/engine/files/Csv.h"
#include "models/engine/java/Jdk.h"
#include "models/engine/text/Wording.h"

#include <QDir>
#include <QRegularExpression>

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

QString element(const QString& tag, const QString& text) {
    return text.isEmpty()
               ? QString()
               : '<' + tag + '>' + text.toHtmlEscaped() + "</" + tag.section(' ', 0, 0) + '>';
}

constexpr auto tableStart = "\n<table width='100%' cellspacing='0' cellpadding='4'>\n";

QString tableRow(const QString& signHtml, const QString& item, const QString& scoreHtml,
                 const QString& storyHtml) {
    return "<tr valign='top'><td width='16'>" + signHtml + "</td><td width='64' class='item'>" +
           element("b", item) + "</td><td width='64' align='right'>" + scoreHtml +
           "</td><td width='12'></td><td>" + storyHtml + "</td></tr>\n";
}

QString itemRow(const ItemMark& mark, Audience audience, QSet<QString>& told) {
    const bool unwritten =
        audience == Audience::SelfCheck &&
        std::ranges::count(mark.outcomes, Outcome::State::Missing, &Outcome::state) > 0;
    const bool full = mark.isFull();
    const QString tone = unwritten ? "muted" : !mark.points ? "open" : full ? "good" : "bad";
    const QString verdict = unwritten          ? QObject::tr("not written yet")
                            : !mark.points     ? QObject::tr("to be decided")
                            : full             ? QObject::tr("pass")
                            : *mark.points > 0 ? QObject::tr("in part")
                                               : QObject::tr("fail");
    const QString sign = unwritten ? "○" : !mark.points ? "?" : full ? "✓" : "✗";
    QString story = element("b class='" + tone + "'", verdict) + "&nbsp; " +
                    element("span class='muted'", mark.description);
    if (mark.override) {
        story += element("p", QObject::tr("Set by the instructor. %1").arg(mark.override->comment));
    }
    for (const Outcome& outcome : unwritten ? std::vector<Outcome>() : mark.outcomes) {
        const bool repeated = told.contains(outcome.summary + outcome.detail);
        told << outcome.summary + outcome.detail;
        if (repeated) {
            story += element("p class='muted'", QObject::tr("As above."));
            continue;
        }
        // A sequence of calls, or a test's own account, holds all that its summary does.
        const bool isRetold = outcome.detail.contains("\nexpected: ") ||
                              outcome.detail.startsWith(outcome.summary.section(": ", 0, 0) + '\n');
        story += element("p", isRetold ? QString() : outcome.summary);
        story += element("p", outcome.hint);
        story += element(
            outcome.state == Outcome::State::Failed || outcome.detail.contains('\n') ? "pre" : "p",
            outcome.detail);
        if (audience != Audience::Team && !outcome.revealing.isEmpty()) {
            story += element("p class='muted'", QObject::tr("At the parameters of this run:")) +
                     element("pre", outcome.revealing);
        }
    }
    const QString score =
        (mark.points ? pointsText(mark.points) : "?") + "&nbsp;/&nbsp;" + pointsText(mark.most);
    return tableRow(element("b class='" + tone + "'", sign), mark.item, score, story);
}

} // namespace

QString reportBody(const Marks& marks, const MarkingScheme& marking, Audience audience) {
    const Submission& submission = marks.submission;
    QString html = element(
        "h2",
        marks.total()
            ? QObject::tr("%1: %2 of %3")
                  .arg(submission.team, pointsText(marks.total()), pointsText(marking.bestTotal()))
            : QObject::tr("%1: no total until the instructor decides").arg(submission.team));
    const auto passed = std::ranges::count_if(marks.items, &ItemMark::isFull);
    html += element("p class='muted'", QObject::tr("%1. Items that pass: %2 of %3.")
                                           .arg(marking.exercise->title, countText(passed),
                                                countText(marks.items.size())));
    for (const QString& problem : submission.problems) {
        html += element("p class='bad'", problem);
    }
    for (const QString& remark :
         audience == Audience::Instructor ? marks.doubts + marks.remarks : QStringList()) {
        html += element("p class='open'", remark);
    }
    for (const QString& note : submission.notes) {
        html += element("p class='open'",
                        audience == Audience::SelfCheck
                            ? note
                            : note + ' ' + QObject::tr("No points are taken off for this."));
    }
    html += tableStart;
    QSet<QString> told;
    std::vector<ItemMark> items = marks.items;
    if (audience == Audience::Instructor) { // who looks for what was lost
        std::ranges::stable_partition(items, std::not_fn(&ItemMark::isFull));
    }
    for (const ItemMark& mark : items) {
        html += itemRow(mark, audience, told);
    }
    html += "</table>\n";
    for (const Outcome& remark : marks.codeRemarks) {
        html += element("p class='open'", remark.summary) + element("p", remark.hint) +
                element("pre", remark.detail);
    }
    html += element("p class='muted'",
                    QObject::tr("Compiled and run with Java %1.").arg(findJdk().version));
    if (audience != Audience::Team && marking.exercise->describe) {
        html += element("p class='muted'", marking.exercise->describe(marking.settings));
    }
    return html;
}

QString rubricBody(const QString& heading, const MarkingScheme& marking) {
    QString html =
        element("h2", heading) +
        element("p class='muted'",
                QObject::tr("%1. Each item will pass or fail, with what went wrong and a hint.")
                    .arg(marking.exercise->title)) +
        tableStart;
    for (const Exercise::Item& item : marking.exercise->items) {
        html += tableRow(element("span class='muted'", "○"), item.name,
                         pointsText(marking.mostFor(item)),
                         element("p class='muted'", item.description));
    }
    return html + "</table>\n";
}

QStringList reportPaths(const QString& folder, const std::vector<Submission>& teams) {
    static const QRegularExpression unsafe(R"([^\p{L}\p{N}_-]|^-)");
    QStringList paths;
    QSet<QString> taken;
    for (const Submission& row : teams) {
        const QString base = row.team.left(60).replace(unsafe, "_");
        QString name = base;
        for (int copy = 2; name.isEmpty() || taken.contains(name.toCaseFolded()); ++copy) {
            name = base + '-' + QString::number(copy);
        }
        taken << name.toCaseFolded();
        paths << QDir(folder).filePath(name + ".html");
    }
    return paths;
}

void writeReports(const QString& folder, const std::vector<Marks>& marks,
                  const MarkingScheme& marking, Audience audience) {
    QDir().mkpath(folder);
    std::vector<Submission> teams;
    std::ranges::transform(marks, std::back_inserter(teams), &Marks::submission);
    for (QStringList paths = reportPaths(folder, teams); const Marks& team : marks) {
        OutputFile file(paths.takeFirst());
        file.write(("<!DOCTYPE html>\n<html lang='en'><head><meta charset='utf-8'><meta "
                    "name='viewport' content='width=device-width'>" +
                    element("title", team.submission.team) + "<style>" + reportStyle +
                    "</style></head>\n<body>\n" + reportBody(team, marking, audience) +
                    "</body></html>\n")
                       .toStdString());
        file.commit();
    }
}

void writeGradebook(OutputFile& file, const std::vector<Marks>& marks,
                    const MarkingScheme& marking) {
    const auto text = [](const QStringList& texts) {
        return CsvCell(texts.join("; ").toStdString());
    };
    const auto number = [](std::optional<double> value) {
        return value ? CsvCell(*value) : CsvCell("");
    };
    std::vector<CsvCell> cells{"team", "members", "students", "ids", "late", "total"};
    for (const QString& name :
         QStringList{marking.exercise->rateKey} + marking.itemNames() + QStringList{"problems"}) {
        if (!name.isEmpty()) {
            cells.push_back(text({name}));
        }
    }
    file.write(csvRow(cells));
    for (const Marks& team : marks) {
        const Submission& submission = team.submission;
        cells = {text({submission.team}),        text(submission.members()),
                 text(submission.students),      text(submission.userIds),
                 submission.late ? "yes" : "no", number(team.total())};
        if (!marking.exercise->rateKey.isEmpty()) {
            cells.push_back(number(team.rate));
        }
        for (const ItemMark& mark : team.items) {
            cells.push_back(number(mark.points));
        }
        cells.push_back(text({team.problems().join(' ')}));
        file.write(csvRow(cells));
    }
}

} // namespace playbench
