#include "models/engine/grading/intake/StudentList.h"

#include "models/engine/formats/CsvReader.h"
#include "models/engine/formats/TextFile.h"
#include "models/engine/text/Wording.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QSet>

#include <cmath>

namespace playbench {
namespace {

[[noreturn]] void refuseList(const QString& cause) {
    throw inputError(printable(cause));
}

QStringList cellsOf(const CsvReader& reader) {
    QStringList cells;
    std::ranges::transform(reader.cells(), std::back_inserter(cells), qString);
    return cells;
}

qsizetype indexOfHeading(const QStringList& headings, const QString& heading) {
    const auto found = std::ranges::find_if(headings, [&](const QString& each) {
        return each.compare(heading, Qt::CaseInsensitive) == 0;
    });
    return found == headings.end() ? -1 : found - headings.begin();
}

bool hasHeading(const QStringList& headings, const char* heading) {
    return indexOfHeading(headings, heading) >= 0;
}

bool isCanvasHeader(const QStringList& headings) {
    return hasHeading(headings, "ID") &&
           (hasHeading(headings, "Student") || hasHeading(headings, "LastName"));
}

/// Splits "Project 3 (71)" into "Project 3" and "71". Both are empty if it does not end in
/// brackets.
std::pair<QString, QString> splitBrackets(const QString& heading) {
    static const QRegularExpression form(R"(^(.*?)\s*\(([^()]+)\)$)",
                                         QRegularExpression::DotMatchesEverythingOption);
    const QRegularExpressionMatch match = form.match(heading);
    return {match.captured(1), match.captured(2)};
}

/// Moodle's headings follow the site's language. But in each, "Last modified (grade)" repeats the
/// heading "Grade". Returns the columns of those two.
std::optional<std::pair<qsizetype, qsizetype>> findGradeAndDate(const QStringList& headings) {
    for (qsizetype date = headings.size() - 1; date >= 0; --date) {
        const QString word = splitBrackets(headings[date]).second;
        if (const qsizetype grade = indexOfHeading(headings, word); !word.isEmpty() && grade >= 0) {
            return std::pair{grade, date};
        }
    }
    return std::nullopt;
}

std::optional<CsvReader> findListHeader(const QByteArray& text) {
    return findHeaderRow(
        {text.constData(), static_cast<std::size_t>(text.size())}, [](const CsvReader& reader) {
            const QStringList headings = cellsOf(reader);
            return isCanvasHeader(headings) || hasHeading(headings, "Identifier") ||
                   findGradeAndDate(headings);
        });
}

/// Returns the id in a cell such as "Participant 23", in any language.
QString moodleIdIn(const QString& cell) {
    static const QRegularExpression form(R"(^\D+(\d+)$)");
    return form.match(cell).captured(1);
}

} // namespace

std::optional<double> numberInCell(QString cell) {
    bool isNumber = false;
    const double number = cell.replace(',', '.').toDouble(&isNumber);
    return isNumber && std::isfinite(number) ? std::optional(number) : std::nullopt;
}

StudentList::StudentList(const QString& path) {
    try {
        read(path);
    } catch (const InputError& error) {
        throw inputError("Cannot use the class list '" + path + "'. " + messageOf(error));
    }
}

void StudentList::read(const QString& path) {
    const QByteArray text = readTextFile(path);
    std::optional<CsvReader> reader = findListHeader(text);
    if (!reader) {
        refuseList("It is not a gradebook. Canvas's has the columns Student and ID. Moodle's "
                   "worksheet has Identifier, Grade and Last modified (grade).");
    }
    const QStringList header = headings = cellsOf(*reader);
    site = isCanvasHeader(headings) ? Site::Canvas : Site::Moodle;
    if (site == Site::Canvas) {
        findCanvasColumns();
    } else {
        CsvReader ahead = *reader;
        withLineNumberInErrors(ahead, [&] { ahead.next(); });
        findMoodleColumns(cellsOf(ahead).mid(0, headings.size()));
    }
    QHash<QString, std::uint64_t> lines;
    withLineNumberInErrors(*reader, [&] {
        while (reader->next()) {
            const std::size_t before = students.size();
            if (const QStringList cells = cellsOf(*reader); cells != header) {
                addRow(cells);
            }
            if (students.size() == before) {
                continue;
            }
            const QString& id = students.back().id;
            m_places[id] = before;
            if (const std::uint64_t first = std::exchange(lines[id], reader->line()); first > 0) {
                refuseList(QString("The id %1 is there twice. It is also on line %2.")
                               .arg(id, countText(first)));
            }
        }
    });
    if (students.empty()) {
        refuseList("It lists no students.");
    }
    if (site == Site::Moodle) {
        readMoodleCells();
    }
    if (assignments.size() == 1) {
        markColumn = assignments.front();
    }
}

void StudentList::findCanvasColumns() {
    m_idColumn = column("ID");
    if (column("Student") < 0) {
        headings << "Student"; // addRow makes it from the two halves of the name
    }
    m_nameColumn = column("Student");
    if (column("Section") < 0) {
        headings << "Section";
    }
    const bool hasLogin = column("SIS Login ID") >= 0; // Canvas takes no SIS User ID without it
    for (const QString heading : {"Student", "ID", "SIS User ID", "SIS Login ID", "Integration ID",
                                  "Root Account", "Section"}) {
        if (column(heading) >= 0 && (hasLogin || heading != "SIS User ID")) {
            m_before << column(heading);
            headings[m_before.back()] = heading;
        }
    }
    for (qsizetype place = 0; place < headings.size(); ++place) {
        if (splitBrackets(headings[place]).second.toULongLong() > 0) {
            assignments << place;
        }
    }
}

void StudentList::findMoodleColumns(const QStringList& firstRow) {
    const auto found = findGradeAndDate(headings);
    if (!found) {
        refuseList(
            "Moodle's worksheet needs the columns Grade and Last modified (grade). It has: " +
            headings.join(", ") + '.');
    }
    const auto [grade, date] = *found;
    isEnglish = column("Grade") == grade;
    // A scale's steps stand where the maximum would, one to a line.
    if (column("Scale") >= 0 || (!isEnglish && firstRow.value(grade + 1).contains('\n'))) {
        refuseList("The assignment is graded on a scale. Set it to points in Moodle, and download "
                   "the worksheet again.");
    }
    m_idColumn = column("Identifier");
    if (m_idColumn < 0) {
        const auto id = std::ranges::find_if(
            firstRow, [](const QString& cell) { return !moodleIdIn(cell).isEmpty(); });
        m_idColumn = id == firstRow.end() ? 0 : id - firstRow.begin();
    }
    m_nameColumn = column("Full name");
    assignments = {grade};
    m_after = {date};
}

/// In English a column is found by its heading. In another language, by its place and its cells.
void StudentList::readMoodleCells() {
    static const QRegularExpression late(R"(\blate( - |$))");
    const auto valuesIn = [&](qsizetype place) {
        QSet<QString> values;
        for (const Student& student : students) {
            values << student.cells.value(place);
        }
        return values;
    };
    const qsizetype grade = assignments.front();
    const qsizetype maximum = isEnglish ? column("Maximum grade") : grade + 1;
    m_maximums.resize(headings.size());
    if (const auto stated =
            std::ranges::find_if(students,
                                 [&](const Student& student) {
                                     return numberInCell(student.cells.value(maximum)).has_value();
                                 });
        stated != students.end() && (isEnglish || valuesIn(maximum).size() == 1)) {
        m_maximums[grade] = stated->cells[maximum];
    }
    // The name follows the id. Under anonymous marking the status does, and most are the same.
    if (const qsizetype next = m_idColumn + 1;
        !isEnglish && next + 1 < grade && 2 * valuesIn(next).size() > std::ssize(students)) {
        m_nameColumn = next;
    }
    m_before = {m_idColumn, m_nameColumn};
    m_before.removeAll(-1);
    for (qsizetype place = 0; place < headings.size(); ++place) {
        if (isEnglish ? place == column("Group")
                      : !(m_before + assignments + m_after).contains(place) && place != maximum) {
            possibleGroupColumns << place;
        }
    }
    const qsizetype status = isEnglish ? column("Status") : -1;
    const qsizetype login = column("Username") >= 0 ? column("Username") : column("Email address");
    hasLateness = status >= 0;
    for (Student& student : students) {
        student.name = student.cells.value(m_nameColumn);
        student.login = student.cells.value(login);
        student.isLate = student.cells.value(status).contains(late);
    }
}

void StudentList::addRow(QStringList cells) {
    static const QRegularExpression canvasId(R"(^(\d+)$)");
    if (cells.size() > headings.size()) {
        refuseList(
            QString("There are %1 under %2. Put a name with a comma in double quotes.")
                .arg(countText(cells.size(), "cell"), countText(headings.size(), "heading")));
    }
    cells.resize(headings.size());
    const QString written = cells[m_idColumn];
    // Canvas has rows for the points possible, and for how marks are posted.
    if (site == Site::Canvas && written.isEmpty() && cells[column("Section")].isEmpty() &&
        cells.value(column("SIS Login ID")).isEmpty()) {
        m_maximums = students.empty() ? cells : m_maximums;
        return;
    }
    const QString id =
        site == Site::Canvas ? canvasId.match(written).captured(1) : moodleIdIn(written);
    if (id.isEmpty()) {
        refuseList(QString("The id is %1, and should be like '%2'. Export the list again, and do "
                           "not let a spreadsheet change that column.")
                       .arg(written.isEmpty() ? "empty" : inQuotes(written),
                            site == Site::Canvas ? "23" : "Participant 23"));
    }
    if (column("LastName") >= 0) {
        cells[m_nameColumn] = cells[column("LastName")] + ", " + cells.value(column("FirstName"));
    }
    students.push_back({id, cells.value(m_nameColumn), cells.value(column("SIS Login ID")), cells});
}

/// Returns the index of the column with this heading, or -1. Throws InputError if there are two.
qsizetype StudentList::column(const QString& heading) const {
    qsizetype found = -1;
    for (qsizetype place = 0; place < headings.size(); ++place) {
        if (headings[place].compare(heading, Qt::CaseInsensitive) == 0 &&
            std::exchange(found, place) >= 0) {
            refuseList("Two columns are called '" + heading + "'. Keep one.");
        }
    }
    return found;
}

void StudentList::chooseColumn(const QString& name) {
    const QString wanted = name.simplified();
    const auto fitting = [&](const auto& titleOf) {
        QList<qsizetype> found = assignments;
        found.removeIf([&](qsizetype place) {
            return !wanted.isEmpty() &&
                   titleOf(headings[place].simplified()).compare(wanted, Qt::CaseInsensitive) != 0;
        });
        return found;
    };
    QList<qsizetype> found = fitting(std::identity());
    if (found.isEmpty()) {
        found = fitting([](const QString& heading) { return splitBrackets(heading).first; });
    }
    if (found.size() == 1) {
        markColumn = found.front();
        return;
    }
    if (assignments.isEmpty()) {
        refuseList(
            "The class list has no assignment: no heading ends in an id, as 'Project 3 (71)' "
            "does. Make the assignment in Canvas, and export the gradebook again.");
    }
    QStringList choices;
    for (const qsizetype place : found.isEmpty() ? assignments : found) {
        choices << "'" + headings[place] + "'";
    }
    QString cause;
    if (wanted.isEmpty()) {
        cause = "The class list has several assignments.";
    } else if (found.isEmpty()) {
        cause = "The class list has no assignment '" + name + "'.";
    } else {
        cause = "Several assignments are called '" + name + "'.";
    }
    refuseList(cause + " Give --column one of these: " + choices.join(", ") + '.');
}

QStringList StudentList::assignmentNames() const {
    QStringList names;
    for (const qsizetype place : assignments) {
        names << headings[place];
    }
    return names;
}

QList<qsizetype> StudentList::columnsToImport() const {
    return m_before + QList{markColumn.value()} + m_after;
}

std::optional<double> StudentList::maximum() const {
    return markColumn ? numberInCell(m_maximums.value(*markColumn)) : std::nullopt;
}

std::optional<std::size_t> StudentList::placeOf(const QString& id) const {
    const auto found = m_places.find(id);
    return found == m_places.end() ? std::nullopt : std::optional(*found);
}

bool isStudentList(const QString& path) {
    constexpr qint64 largestToTry = 16 << 20;
    try {
        const QFileInfo file(path);
        return file.isFile() && file.size() <= largestToTry &&
               findListHeader(readTextFile(path)).has_value();
    } catch (const InputError&) {
        return false;
    }
}

} // namespace playbench
