#include "models/engine/grading/export/Report.h"

#include "models/engine/text/Wording.h"

#include <QObject>

namespace playbench {
namespace {

using Paragraphs = QList<Report::Paragraph>;

QString extraCreditItem(const MarkingScheme& marking) {
    const std::vector<Exercise::Item>& items = marking.exercise->items;
    const auto rated = std::ranges::find_if(
        items, [](const Exercise::Item& item) { return item.checks.isEmpty(); });
    return rated == items.end() ? QString() : rated->name;
}

Paragraphs detailsOf(const Outcome& outcome, Audience audience) {
    Paragraphs details{{outcome.detailSaysAll ? QString() : outcome.summary},
                       {outcome.hint},
                       {outcome.detail, {}, outcome.isLoss() || outcome.detail.contains('\n')}};
    if (audience != Audience::Team && !outcome.secretDetail.isEmpty()) {
        details.append({{QObject::tr("At the parameters of this run:"), "muted"},
                        {outcome.secretDetail, {}, true}});
    }
    return details;
}

Report::Row itemRow(const ItemMark& mark, Audience audience, QSet<QString>& told) {
    const QString score =
        (mark.points ? pointsText(mark.points) : "?") + " / " + pointsText(mark.most);
    Report::Row row{"?", "open", mark.item, score, QObject::tr("to be decided"), mark.description};
    if (mark.isFull()) {
        row.sign = "✓";
        row.tone = "good";
        row.verdict = QObject::tr("pass");
    } else if (mark.points) {
        row.sign = "✗";
        row.tone = "bad";
        row.verdict = *mark.points > 0 ? QObject::tr("in part") : QObject::tr("fail");
    }
    if (mark.override) {
        row.details.append({QObject::tr("Set by the instructor. %1").arg(mark.override->comment)});
    }
    for (const Outcome& outcome : mark.outcomes) {
        row.details << (told.contains(outcome.summary + outcome.detail)
                            ? Paragraphs{{QObject::tr("As above."), "muted"}}
                            : detailsOf(outcome, audience));
        told << outcome.summary + outcome.detail;
    }
    return row;
}

QList<Report::Row> penaltyAndAdjustments(const Marks& marks, const MarkingScheme& marking) {
    QList<Report::Row> rows;
    if (const auto taken = marks.latePenalty(); marks.penalty.amount > 0) {
        rows.append({"−", "bad", QObject::tr("late"), taken ? signedPointsText(-*taken) : "?",
                     QObject::tr("penalty"),
                     QObject::tr("Late work loses %1.").arg(marks.penalty.toString())});
    } else if (marks.isExcused && marking.latePenalty.amount > 0) {
        rows.append({"✓", "good", QObject::tr("late"), "0", QObject::tr("excused")});
    }
    if (!marks.breaches.isEmpty()) {
        const auto taken = marks.stylePenalty();
        QString rule;
        if (!marks.style) {
            rule = QObject::tr(
                "It leaves Functional Java. The instructor has yet to set the style penalty.");
        } else if (marks.style->isPercent) {
            rule = QObject::tr("Leaving Functional Java loses %1 of the points earned.")
                       .arg(marks.style->toString());
        } else {
            rule =
                QObject::tr("Leaving Functional Java loses %1, once.").arg(marks.style->toString());
        }
        Report::Row& row = rows.emplace_back(
            Report::Row{marks.style ? "−" : "?", marks.style ? "bad" : "open", QObject::tr("style"),
                        taken ? signedPointsText(-*taken) : "?", QObject::tr("penalty"), rule});
        for (const Outcome& broken : outcomesByRule(marks.breaches)) {
            row.details << detailsOf(broken, Audience::Team);
        }
    }
    for (const auto& [points, reason] : marks.adjustments) {
        rows.append({points < 0 ? "−" : "+",
                     points < 0 ? "bad" : "good",
                     QObject::tr("adjusted"),
                     signedPointsText(points),
                     {},
                     {},
                     {{reason}}});
    }
    return rows;
}

Paragraphs openingOf(const Marks& marks, const MarkingScheme& marking, Audience audience) {
    const auto passed = std::ranges::count_if(marks.items, &ItemMark::isFull);
    Paragraphs opening{
        {QObject::tr("%1. Items that pass: %2 of %3.")
             .arg(marking.exercise->title, countText(passed), countText(marks.items.size())),
         "muted"}};
    const auto add = [&](const QStringList& texts, const QString& tone,
                         const QString& form = "%1") {
        for (const QString& text : texts) {
            opening.append({form.arg(text), tone});
        }
    };
    if (marks.extraCredit > 0) {
        opening.append({QObject::tr("This includes %1 points of extra credit, for %2.")
                            .arg(pointsText(marks.extraCredit), extraCreditItem(marking)),
                        "good"});
    }
    if (!marks.comment.isEmpty()) {
        opening.append({QObject::tr("From your instructor: %1").arg(marks.comment)});
    }
    add(marks.submission.problems, "bad");
    if (audience == Audience::Instructor) {
        add(marks.partners, "muted", QObject::tr("%1 shares this mark, without an upload."));
        add(marks.doubts + marks.reviews + marks.partnerQuestions + marks.remarks, "open");
    }
    add(marks.submission.notes, "open", QObject::tr("%1 No points are taken off for this."));
    return opening;
}

} // namespace

Report reportOf(const Marks& marks, const MarkingScheme& marking, Audience audience) {
    const QString& team = marks.submission.team;
    Report report{marks.total()
                      ? QObject::tr("%1: %2 of %3")
                            .arg(team, pointsText(marks.total()), pointsText(marking.outOf()))
                      : QObject::tr("%1: no total until the instructor decides").arg(team),
                  openingOf(marks, marking, audience), penaltyAndAdjustments(marks, marking)};
    QSet<QString> told;
    std::vector<ItemMark> items = marks.items;
    if (audience == Audience::Instructor) { // list the lost points first
        std::ranges::stable_partition(items, std::not_fn(&ItemMark::isFull));
    }
    for (const ItemMark& mark : items) {
        report.rows << itemRow(mark, audience, told);
    }
    for (const Remark& remark : marks.codeRemarks) {
        report.closing.append({{remark.summary, "open"}, {remark.hint}, {remark.detail, {}, true}});
    }
    report.closing.append({QObject::tr("Compiled and run with Java %1.")
                               .arg(marking.exercise->libraries.jdk().version),
                           "muted"});
    if (audience != Audience::Team && marking.exercise->describe) {
        report.closing.append({marking.exercise->describe(marking.settings), "muted"});
    }
    return report;
}

QString outOfText(const MarkingScheme& marking) {
    const QString plain = pointsText(marking.outOf());
    return marking.extraCredit() > 0
               ? QObject::tr("%1, plus %2 of extra credit for %3")
                     .arg(plain, pointsText(marking.extraCredit()), extraCreditItem(marking))
               : plain;
}

} // namespace playbench
