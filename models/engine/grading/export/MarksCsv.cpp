#include "models/engine/grading/export/MarksCsv.h"

#include "models/engine/formats/Csv.h"

namespace playbench {
namespace {

CsvCell textCell(const QStringList& texts) {
    return texts.join("; ");
}

CsvCell numberCell(std::optional<double> value) {
    return value ? CsvCell(*value) : CsvCell("");
}

/// Returns a team's cells with their headings. Scripts read columns by position, so add new ones
/// last.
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
    if (exercise.isFunctionalJava) {
        columns.append({{"style_penalty", numberCell(team.stylePenalty())},
                        {"breaches", textCell(outcomesByRule(team.breaches).keys())}});
    }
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

} // namespace playbench
