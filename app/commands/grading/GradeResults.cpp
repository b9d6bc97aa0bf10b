#include "app/commands/grading/GradeResults.h"

#include "app/commands/Console.h"
#include "models/engine/grading/export/Report.h"
#include "models/engine/grading/marks/CommonFailures.h"
#include "models/engine/java/Jdk.h"
#include "models/engine/text/Wording.h"

#include <QJsonArray>

namespace playbench {
namespace {

QJsonValue jsonOrNull(std::optional<double> number) {
    return number ? QJsonValue(*number) : QJsonValue();
}

QStringList teamLines(const Marks& marks) {
    QStringList notes = marks.problems();
    for (const QString& partner : marks.partners) {
        notes << partner + " shares this mark, without an upload.";
    }
    if (const double taken = marks.latePenalty().value_or(0); taken > 0) {
        notes << "Late penalty: " + signedPointsText(-taken) + '.';
    }
    if (const double taken = marks.stylePenalty().value_or(0); taken > 0) {
        notes << "Style penalty: " + signedPointsText(-taken) + '.';
    }
    for (const auto& [points, reason] : marks.adjustments) {
        notes << "Adjusted by " + signedPointsText(points) + ": " + reason;
    }
    QString lateness;
    if (marks.isExcused) {
        lateness = "  late, excused";
    } else if (marks.submission.late) {
        lateness = "  late";
    }
    QStringList lines{
        QString("%1 %2  %3%4")
            .arg(marks.submission.team.leftJustified(28),
                 (marks.total() ? pointsText(marks.total()) : "decide").rightJustified(6),
                 marks.rate ? "wins " + percentText(*marks.rate) : "", lateness)};
    for (const QString& note : notes) {
        lines << "    " + note;
    }
    return lines;
}

QStringList linesWithoutWork(const StudentMatch& match, const std::vector<Marks>& marks) {
    QStringList lines;
    for (std::size_t student = 0; student < match.places().size(); ++student) {
        if (const auto [points, isUndecided] = match.markOf(student, marks);
            !match.places()[student].row) {
            QString line = "    " + match.studentText(student);
            if (points) {
                line += ": you gave " + pointsText(points);
            } else if (isUndecided) {
                line += ": may be in a team; see above";
            }
            lines << line;
        }
    }
    return lines.isEmpty() ? lines : QStringList{"", "Handed in nothing:"} + lines;
}

QStringList failureLines(const std::vector<Marks>& marks) {
    constexpr qsizetype mostShown = 5;
    QStringList lines;
    for (const CommonFailure& failure : commonFailures(marks)) {
        lines << QString("    %1: %2. For %3 of them: %4")
                     .arg(failure.item, countText(failure.teams, "team"),
                          countText(failure.teamsWithCause), failure.cause);
    }
    return marks.size() < 2 || lines.isEmpty()
               ? QStringList()
               : QStringList{"", "Most often failed:"} + lines.mid(0, mostShown);
}

QJsonObject teamJson(const Marks& marks, const QString& rateKey) {
    QJsonObject points;
    for (const ItemMark& mark : marks.items) {
        points[mark.item] = jsonOrNull(mark.points);
    }
    QJsonArray adjustments;
    for (const auto& [amount, reason] : marks.adjustments) {
        adjustments << QJsonObject{{"points", amount}, {"reason", reason}};
    }
    const Submission& submission = marks.submission;
    QJsonObject row{{"team", submission.team},
                    {"members", QJsonArray::fromStringList(submission.members())},
                    {"students", QJsonArray::fromStringList(submission.students)},
                    {"ids", QJsonArray::fromStringList(submission.userIds)},
                    {"late", submission.late},
                    {"uploads", QJsonArray::fromStringList(submission.uploads)},
                    {"total", jsonOrNull(marks.total())},
                    {"points", points},
                    {"problems", QJsonArray::fromStringList(marks.problems())},
                    {"extra_credit", marks.extraCredit},
                    {"late_penalty", jsonOrNull(marks.latePenalty())},
                    {"style_penalty", jsonOrNull(marks.stylePenalty())},
                    {"breaches", breachesJson(marks.breaches)},
                    {"excused", marks.isExcused},
                    {"adjustments", adjustments},
                    {"comment", marks.comment},
                    {"new", marks.news == SeenWork::News::New},
                    {"changed", marks.news == SeenWork::News::Changed},
                    {"look_again", QJsonArray::fromStringList(marks.reviews)}};
    if (!rateKey.isEmpty()) {
        row[rateKey] = jsonOrNull(marks.rate);
    }
    return row;
}

QJsonArray studentsJson(const GradingSession& session) {
    const StudentMatch& match = session.match().value();
    QJsonArray students;
    for (std::size_t place = 0; const StudentList::Student& student : match.list().students) {
        const auto row = match.places()[place].row;
        const auto [points, isUndecided] = match.markOf(place++, session.marks());
        students << QJsonObject{{"id", student.id},
                                {"name", student.name},
                                {"team", row ? session.rows()[*row].team : QJsonValue()},
                                {"total", jsonOrNull(points)},
                                {"undecided", isUndecided}};
    }
    return students;
}

} // namespace

QStringList GradeResults::notGraded() const {
    QStringList teams;
    for (std::size_t row = session.marks().size(); row < session.rows().size(); ++row) {
        teams << session.rows()[row].team;
    }
    return teams;
}

QStringList GradeResults::preamble() const {
    QStringList lines;
    if (baselines) {
        const TowerNimSettings nim(session.marking().settings);
        lines << "On " + towersText(nim.piles, nim.maxSize) + ", the built-in players would score:";
        for (const auto& [player, rate, points] : baselines->builtIns) {
            lines << QString("  %1 %2 %3")
                         .arg(player, -10)
                         .arg(percentText(rate), 12)
                         .arg(countText(points, "point"), 10);
        }
    }
    for (const QString& warning : warnings) {
        lines << "Warning: " + warning;
    }
    return lines;
}

QStringList GradeResults::text() const {
    const MarkingScheme& marking = session.marking();
    const std::vector<Marks>& marks = session.marks();
    const std::optional<StudentMatch>& match = session.match();
    QStringList lines;
    std::uint64_t undecided = 0;
    for (const Marks& team : marks) {
        undecided += team.total() ? 0 : 1;
        lines << teamLines(team);
    }
    for (const QString& path : session.found().download.passedOver) {
        lines << "Skipped, because it is not part of any submission: " + path;
    }
    lines << (match ? linesWithoutWork(*match, marks) : QStringList()) << failureLines(marks);
    if (std::ranges::any_of(marks, [](const Marks& team) { return !team.style; })) {
        lines << ""
              << "Some work leaves Functional Java. Say what that costs with --style-penalty.";
    }
    if (const QString news = newsText(session.rows(), marking.seen); !news.isEmpty()) {
        lines << "" << news;
    }
    lines << ""
          << QString("%1, out of %2; %3 to decide; %4; Java %5.")
                 .arg(countText(marks.size(), "team"), outOfText(marking), countText(undecided),
                      baselines ? QString("seed %1").arg(TowerNimSettings(marking.settings).seed)
                                : marking.exercise->title,
                      marking.exercise->libraries.jdk().version);
    return {printable(lines.join('\n'))};
}

QJsonObject GradeResults::json() const {
    const MarkingScheme& marking = session.marking();
    const std::vector<Marks>& marks = session.marks();
    QJsonArray submissions;
    for (const Marks& team : marks) {
        submissions << teamJson(team, marking.exercise->rateKey);
    }
    QJsonArray failures;
    for (const CommonFailure& failure : commonFailures(marks)) {
        failures << QJsonObject{
            {"item", failure.item}, {"teams", jsonCount(failure.teams)}, {"cause", failure.cause}};
    }
    QJsonObject top{
        {"exercise", marking.exercise->name},
        {"out_of", marking.outOf()},
        {"java", marking.exercise->libraries.jdk().version},
        {"submissions", submissions},
        {"most_failed", failures},
        {"not_graded", QJsonArray::fromStringList(notGraded())},
        {"passed_over", QJsonArray::fromStringList(session.found().download.passedOver)},
        {"warnings", QJsonArray::fromStringList(warnings)}};
    if (session.match()) {
        top["class_list"] = studentsJson(session);
    }
    if (baselines) {
        QJsonArray builtIns;
        for (const auto& [player, rate, points] : baselines->builtIns) {
            builtIns << QJsonObject{{"name", player}, {"win_rate", rate}, {"points", points}};
        }
        const TowerNimSettings nim(marking.settings);
        top["seed"] = jsonCount(nim.seed);
        top["piles"] = jsonCount(nim.piles);
        top["max_size"] = jsonCount(nim.maxSize);
        top["built_ins"] = builtIns;
    }
    return top;
}

} // namespace playbench
