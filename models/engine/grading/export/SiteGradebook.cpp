#include "models/engine/grading/export/SiteGradebook.h"

#include "models/engine/formats/Csv.h"
#include "models/engine/text/Wording.h"

#include <QObject>

namespace playbench {
namespace {

std::string importHeader(const StudentList& list) {
    std::vector<CsvCell> cells;
    for (const qsizetype column : list.columnsToImport()) {
        cells.emplace_back(list.headings[column]);
    }
    return csvRow(cells);
}

std::string importRow(const StudentList& list, const StudentList::Student& student, double points) {
    std::vector<CsvCell> cells;
    for (const qsizetype column : list.columnsToImport()) {
        // The site needs its ids and dates back exactly. Only names, which people type, are
        // guarded.
        const bool isName = column == list.nameColumn() || list.headings[column] == "Section";
        cells.push_back(column == list.markColumn
                            ? CsvCell(points)
                            : CsvCell(student.cells[column],
                                      isName ? CsvCell::Text::Guarded : CsvCell::Text::Exact));
    }
    return csvRow(cells);
}

/// Describes a mark cell of the class list: "88", "an excusal", or its text in quotes.
QString listedMarkText(const QString& cell) {
    if (const auto number = numberInCell(cell)) {
        return pointsText(number);
    }
    return cell.compare("EX", Qt::CaseInsensitive) == 0 ? QObject::tr("an excusal")
                                                        : "'" + cell + "'";
}

/// Joins at most `most` students with semicolons, since Canvas's names contain commas.
QString studentsText(const QStringList& students, qsizetype most) {
    return students.size() <= most
               ? students.join("; ")
               : QObject::tr("%1; and %2 more")
                     .arg(students.first(most).join("; "), countText(students.size() - most));
}

struct RowCounts {
    std::uint64_t written = 0;
    std::uint64_t unchanged = 0;
    std::uint64_t kept = 0;
    std::uint64_t undecided = 0;
    std::uint64_t withoutWork = 0;
};

QString countsText(const StudentList& list, const RowCounts& counts) {
    QStringList reasons;
    for (const auto& [count, reason] :
         {std::pair{counts.unchanged, QObject::tr("%1 with the same mark already")},
          {counts.kept, QObject::tr("%1 with another mark or an excusal")},
          {counts.undecided, QObject::tr("%1 undecided")},
          {counts.withoutWork, QObject::tr("%1 who handed in nothing")}}) {
        if (count > 0) {
            reasons << reason.arg(countText(count));
        }
    }
    const QString text = QObject::tr("The file for %1 has marks for %2 of %3.")
                             .arg(list.siteName(), countText(counts.written),
                                  countText(list.students.size(), "student"));
    return reasons.isEmpty()
               ? text
               : QObject::tr("%1 Left as they are: %2.").arg(text, reasons.join(", "));
}

} // namespace

SiteGradebook::SiteGradebook(const StudentMatch& match, const std::vector<Marks>& marks,
                             ExistingMarks existing, qsizetype mostNamed)
    : csv(importHeader(match.list())) {
    const StudentList& list = match.list();
    const bool isMoodle = list.site == StudentList::Site::Moodle;
    const auto maximum = isMoodle ? list.maximum() : std::nullopt;
    RowCounts counts;
    QStringList capped;
    for (std::size_t place = 0; place < list.students.size(); ++place) {
        auto [points, isUndecided] = match.markOf(place, marks);
        if (!points) {
            ++(isUndecided ? counts.undecided : counts.withoutWork);
            continue;
        }
        if (maximum && *points > *maximum) {
            capped << QObject::tr("%1 from %2").arg(match.studentText(place), pointsText(points));
            points = maximum;
        }
        const QString& listed = list.students[place].cells[list.markColumn.value()];
        if (const auto number = numberInCell(listed);
            number && roundPoints(*number) == roundPoints(*points)) {
            ++counts.unchanged;
            continue;
        }
        if (!listed.isEmpty()) {
            conflicts << QObject::tr("%1 has %2 there, and %3 here")
                             .arg(match.studentText(place), listedMarkText(listed),
                                  pointsText(points));
        }
        if (listed.isEmpty() || existing == ExistingMarks::Replace) {
            ++counts.written;
            csv += importRow(list, list.students[place], *points);
        } else {
            ++counts.kept;
        }
    }

    summary = countsText(list, counts);
    if (counts.kept > 0) {
        keptWarning = QObject::tr("Left out, so that %1 keeps what it has: %2. Their feedback "
                                  "still shows the mark from here.")
                          .arg(list.siteName(), studentsText(conflicts, mostNamed));
    } else if (!conflicts.isEmpty()) {
        summary += ' ' + QObject::tr("It replaces what %1 has: %2.")
                             .arg(list.siteName(), studentsText(conflicts, mostNamed));
    }
    if (const auto changed =
            std::ranges::count_if(marks, [](const Marks& team) { return !team.reviews.isEmpty(); });
        changed > 0) {
        summary +=
            ' ' +
            QObject::tr("Before you import, look again at %1 whose work changed after you decided.")
                .arg(countText(changed, "team"));
    }
    if (!capped.isEmpty()) {
        maximumWarning =
            QObject::tr("Capped at %1, since Moodle skips a mark above its maximum: %2. To give "
                        "more, raise the maximum in Moodle and download the worksheet again.")
                .arg(pointsText(maximum), studentsText(capped, mostNamed));
    } else if (isMoodle && !maximum) {
        maximumWarning = QObject::tr("The worksheet does not show the maximum grade, so no mark is "
                                     "capped. Moodle skips a mark above it, and does not say so.");
    }
}

QString uploadOrderAdvice(const std::optional<StudentMatch>& match,
                          const std::vector<Submission>& teams) {
    const bool isMoodle = match ? match->list().site == StudentList::Site::Moodle
                                : std::ranges::any_of(teams, [](const Submission& team) {
                                      return team.site() == UploadName::Site::Moodle;
                                  });
    return isMoodle ? QObject::tr(
                          "In Moodle, upload the marks first, with \"Upload grading worksheet\", "
                          "and the feedback zip after them. If the feedback went first, tick "
                          "\"Allow updating records that have been modified more recently in "
                          "Moodle than in the spreadsheet\", or Moodle skips the marks.")
                    : QString();
}

} // namespace playbench
