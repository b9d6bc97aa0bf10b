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
    "td p{margin:0}"
    "pre{font:14px/1.45 ui-monospace,Menlo,Consolas,monospace;background:#f4f3f9;"
    "padding:.6em;margin:.4em 0;border-radius:6px;white-space:pre-wrap;overflow-wrap:anywhere}"
    ".good{color:#17754a}.bad{color:#bb2b3c}.open{color:#8f5c00}.muted{color:#665f7d}";

QString element(const QString& tag, const QString& text) {
    return text.isEmpty()
               ? QString()
               : '<' + tag + '>' + text.toHtmlEscaped() + "</" + tag.section(' ', 0, 0) + '>';
}

constexpr auto tableStart = "\n<table width='100%' cellspacing='0' cellpadding='4'>\n";

QString tableRow(const QString& item, const QString& scoreHtml, const QString& storyHtml) {
    return "<tr valign='top'><td width='64'>" + element("b", item) +
           "</td><td width='64' align='right'>" + scoreHtml + "</td><td width='12'></td><td>" +
           storyHtml + "</td></tr>\n";
}

QString itemRow(const ItemMark& mark, Audience audience, QSet<QString>& told) {
    const bool unwritten =
        audience == Audience::SelfCheck &&
        std::ranges::count(mark.outcomes, Outcome::State::Missing, &Outcome::state) > 0;
    const bool full = mark.points >= mark.most;
    const QString tone = unwritten ? "muted" : !mark.points ? "open" : full ? "good" : "bad";
    const QString verdict = unwritten          ? QObject::tr("not written yet")
                            : !mark.points     ? QObject::tr("to be decided")
                            : full             ? QObject::tr("pass")
                            : *mark.points > 0 ? QObject::tr("in part")
                                               : QObject::tr("fail");
    QString story = element("b class='" + tone + "'", verdict);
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
        // A sequence of calls ends in the same words as its summary.
        story +=
            element("p", outcome.detail.contains("\nexpected: ") ? QString() : outcome.summary);
        story += element("p", outcome.hint);
        story +=
            element(mark.item == "wins" && outcome.state != Outcome::State::Failed ? "p" : "pre",
                    outcome.detail);
        if (audience != Audience::Team && !outcome.revealing.isEmpty()) {
            story += element("p class='muted'", QObject::tr("At the parameters of this run:")) +
                     element("pre", outcome.revealing);
        }
    }
    const QString score =
        (mark.points ? pointsText(mark.points) : "?") + "&nbsp;/&nbsp;" + pointsText(mark.most);
    return tableRow(mark.item, score, story);
}

QString reportFileName(const QString& team, QSet<QString>& taken) {
    static const QRegularExpression unsafe(R"([^\p{L}\p{N}_-]|^-)");
    const QString base = team.left(60).replace(unsafe, "_");
    QString name = base;
    for (int copy = 2; name.isEmpty() || taken.contains(name.toCaseFolded()); ++copy) {
        name = base + '-' + QString::number(copy);
    }
    taken << name.toCaseFolded();
    return name + ".html";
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
    for (const QString& problem : submission.problems) {
        html += element("p class='bad'", problem);
    }
    for (const QString& remark :
         audience == Audience::Instructor ? marks.doubts + marks.remarks : QStringList()) {
        html += element("p class='open'", remark);
    }
    for (const QString& note : submission.notes) {
        html += element("p class='open'", audience == Audience::SelfCheck
                                              ? note
                                              : note + ' ' + QObject::tr("This costs nothing."));
    }
    html += tableStart;
    QSet<QString> told;
    for (const ItemMark& mark : marks.items) {
        html += itemRow(mark, audience, told);
    }
    html += "</table>\n";
    for (const Outcome& remark : marks.codeRemarks) {
        html += element("p class='open'", remark.summary) + element("p", remark.hint) +
                element("pre", remark.detail);
    }
    html += element("p class='muted'",
                    QObject::tr("Compiled and run with Java %1.").arg(findJdk().version));
    if (audience != Audience::Team) {
        const GradingSettings& settings = marking.settings;
        html += element("p class='muted'", QObject::tr("Towers of up to %1 of up to %2; seed %3.")
                                               .arg(countText(settings.piles, "pile"),
                                                    countText(settings.maxSize, "stick"),
                                                    QString::number(settings.seed)));
    }
    return html;
}

QString rubricBody(const QString& heading, const MarkingScheme& marking) {
    const QMap<QString, QString> demands{
        {"fields", QObject::tr("A constructor without arguments, and no ready-made stack class.")},
        {"push", QObject::tr("Puts an element on top, however many there are.")},
        {"pop", QObject::tr("Removes and returns the top, or throws NoSuchElementException.")},
        {"peek", QObject::tr("Returns the top and leaves it there, or throws likewise.")},
        {"isEmpty", QObject::tr("True when the stack holds nothing.")},
        {"equals", QObject::tr("Takes any Object, and compares elements, never their text.")},
        {"player", QObject::tr("Compiles, and always moves legally and in time.")},
        {"wins", QObject::tr("Beats a random player, with no randomness and no getOptions.")}};
    QString html = element("h2", heading) +
                   element("p class='muted'", QObject::tr("Each item will pass or fail, with the "
                                                          "shortest calls that show a fault.")) +
                   tableStart;
    for (const QString& item : rubricItems()) {
        html += tableRow(item, pointsText(marking.mostFor(item)),
                         element("p class='muted'", demands[item]));
    }
    return html + "</table>\n";
}

QStringList reportPaths(const QString& folder, const std::vector<Submission>& teams) {
    QStringList paths;
    QSet<QString> taken;
    for (const Submission& row : teams) {
        paths << QDir(folder).filePath(reportFileName(row.team, taken));
    }
    return paths;
}

void writeReports(const QString& folder, const std::vector<Marks>& marks,
                  const MarkingScheme& marking, Audience audience) {
    QDir().mkpath(folder);
    QSet<QString> taken;
    for (const Marks& team : marks) {
        OutputFile file(QDir(folder).filePath(reportFileName(team.submission.team, taken)));
        file.write(("<!DOCTYPE html>\n<html lang='en'><head><meta charset='utf-8'><meta "
                    "name='viewport' content='width=device-width'>" +
                    element("title", team.submission.team) + "<style>" + reportStyle +
                    "</style></head>\n<body>\n" + reportBody(team, marking, audience) +
                    "</body></html>\n")
                       .toStdString());
        file.commit();
    }
}

void writeGradebook(OutputFile& file, const std::vector<Marks>& marks) {
    file.write(csvRow({"team", "members", "students", "ids", "late", "total", "win_rate", "fields",
                       "push", "pop", "peek", "isEmpty", "equals", "player", "wins", "problems"}));
    for (const Marks& team : marks) {
        const Submission& submission = team.submission;
        const auto list = [](const QStringList& texts) { return texts.join("; ").toStdString(); };
        const auto number = [](std::optional<double> value) {
            return value ? CsvCell(*value) : CsvCell("");
        };
        const auto item = [&](std::size_t index) { return number(team.items.at(index).points); };
        file.write(csvRow({submission.team.toStdString(), list(submission.members()),
                           list(submission.students), list(submission.userIds),
                           submission.late ? "yes" : "no", number(team.total()),
                           number(team.winRate), item(0), item(1), item(2), item(3), item(4),
                           item(5), item(6), item(7), team.problems().join(' ').toStdString()}));
    }
}

} // namespace playbench
