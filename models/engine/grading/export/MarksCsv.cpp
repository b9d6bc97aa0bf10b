#include "models/engine/grading/export/MarksCsv.h"

#include "models/engine/files/Csv.h"
#include "models/engine/text/Wording.h"

#include <QObject>

namespace playbench {
namespace {

CsvCell textCell(const QStringList& texts) {
    return texts.join("; ").toStdString();
}

CsvCell numberCell(std::optional<double> value) {
    return value ? CsvCell(*value) : CsvCell("");
}

/// Each with its heading. Programs read them by place, so a new one goes last.
QList<std::pair<QString, CsvCell>> columnsOf(const Marks& team, const Exercise& exercise) {
    const Submission& submission = team.submission;
    QList<std::pair<QString, CsvCell>> columns{
        {"team", textCell({submission.team})},       {"members", textCell(submission.members())},
        {"students", textCell(submission.students)}, {"ids", textCell(submission.userIds)},
        {"late", submission.late ? "yes" : "no"},    {"total", numberCell(team.total())}};
    if (!exercise.rateKey.isEmpty()) {
        columns.append({exercise.rateKey, numberCell(team.rate)});
    }
    const auto addItems = [&](std::span<const ItemMark> items) {
        for (const ItemMark& mark : items) {
            columns.append({mark.item, numberCell(mark.points)});
        }
    };
    addItems(std::span(team.items).first(exercise.items.size()));
    QStringList reasons;
    for (const auto& [points, reason] : team.adjustments) {
        reasons << QString("%1 (%2)").arg(reason, signedPointsText(points));
    }
    columns.append({{"problems", textCell({team.problems().join(' ')})},
                    {"extra_credit", team.extraCredit},
                    {"late_penalty", numberCell(team.latePenalty())},
                    {"excused", team.isExcused ? "yes" : "no"},
                    {"adjustments", team.adjustment()},
                    {"reasons", textCell(reasons)},
                    {"comment", textCell({team.comment})},
                    {"partners", textCell(team.partners)}});
    addItems(std::span(team.items).subspan(exercise.items.size()));
    return columns;
}

} // namespace

void writeMarksCsv(OutputFile& file, const std::vector<Marks>& marks,
                   const MarkingScheme& marking) {
    const Marks nobody({}, {}, marking); // has every column, even when no team was graded
    std::vector<CsvCell> cells;
    for (const auto& [heading, cell] : columnsOf(nobody, *marking.exercise)) {
        cells.push_back(textCell({heading}));
    }
    file.write(csvRow(cells));
    for (const Marks& team : marks) {
        cells.clear();
        for (const auto& [heading, cell] : columnsOf(team, *marking.exercise)) {
            cells.push_back(cell);
        }
        file.write(csvRow(cells));
    }
}

SiteGradebook::SiteGradebook(const ClassMatch& match, const std::vector<Marks>& marks,
                             bool capped) {
    const ClassList& list = match.list();
    const QList<qsizetype> columns = list.columnsToImport();
    const auto maximum = list.site == ClassList::Site::Moodle ? list.maximum() : std::nullopt;
    std::vector<CsvCell> cells;
    for (const qsizetype column : columns) {
        cells.push_back(textCell({list.headings[column]}));
    }
    csv = csvRow(cells);
    for (std::size_t student = 0; student < list.students.size(); ++student) {
        auto [points, isUndecided] = match.markOf(student, marks);
        ++(points ? marked : isUndecided ? undecided : withoutWork);
        if (maximum && points > maximum) {
            aboveMaximum << match.studentText(student);
            points = capped ? maximum : points;
        }
        cells.clear();
        for (const qsizetype column : columns) {
            // The site must get its ids and dates back exactly. Only people choose names.
            const bool isName = column == list.nameColumn() || list.headings[column] == "Section";
            cells.push_back(column == list.markColumn
                                ? numberCell(points)
                                : CsvCell(list.students[student].cells[column].toStdString(),
                                          isName ? CsvCell::Text::Guarded : CsvCell::Text::Exact));
        }
        csv += csvRow(cells);
    }
    summary =
        QObject::tr("The file for %1 has marks for %2 of %3. Left empty: %4 undecided, and %5 "
                    "who handed in nothing.")
            .arg(list.siteName(), countText(marked), countText(list.students.size(), "student"),
                 countText(undecided), countText(withoutWork));
    if (const auto changed =
            std::ranges::count_if(marks, [](const Marks& team) { return !team.reviews.isEmpty(); });
        changed > 0) {
        summary +=
            ' ' +
            QObject::tr("Before you import, look again at %1 whose work changed after you decided.")
                .arg(countText(changed, "team"));
    }
    if (const QString count = countText(aboveMaximum.size(), "mark");
        capped && !aboveMaximum.isEmpty()) {
        summary += ' ' + QObject::tr("Capped at %1: %2.").arg(pointsText(maximum), count);
    } else if (!aboveMaximum.isEmpty()) {
        warning =
            QObject::tr("Moodle will skip %1 above its maximum of %2, and will not tell you: %3.")
                .arg(count, pointsText(maximum), shortList(aboveMaximum));
    }
}

} // namespace playbench
