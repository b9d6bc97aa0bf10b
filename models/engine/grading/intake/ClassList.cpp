#include "models/engine/grading/intake/ClassList.h"

#include "models/engine/files/CsvReader.h"
#include "models/engine/files/TextFile.h"
#include "models/engine/text/Wording.h"
#include "rules/text/Text.h"

#include <QFileInfo>
#include <QHash>
#include <QRegularExpression>

namespace playbench {
namespace {

[[noreturn]] void refuseList(const QString& cause) {
    throw InputError(printable(cause).toStdString());
}

QStringList cellsOf(const CsvReader& reader) {
    QStringList cells;
    std::ranges::transform(reader.cells(), std::back_inserter(cells), qString);
    return cells;
}

bool hasHeading(const QStringList& headings, const char* heading) {
    return headings.contains(heading, Qt::CaseInsensitive);
}

bool isCanvasHeader(const QStringList& headings) {
    return hasHeading(headings, "ID") &&
           (hasHeading(headings, "Student") || hasHeading(headings, "LastName"));
}

/// "Project 3" and "71", from "Project 3 (71)". Empty where it does not end in brackets.
std::pair<QString, QString> splitBrackets(const QString& heading) {
    static const QRegularExpression form(R"(^(.*?)\s*\(([^()]+)\)$)",
                                         QRegularExpression::DotMatchesEverythingOption);
    const QRegularExpressionMatch match = form.match(heading);
    return {match.captured(1), match.captured(2)};
}

/// Moodle's headings follow the site's language. But in each, "Last modified (grade)" repeats the
/// heading "Grade". Returns the columns of those two.
std::optional<std::pair<qsizetype, qsizetype>> findGradeAndDate(const QStringList& headings) {
    for (qsizetype date = headings.size() - 1; date > 0; --date) {
        const QString word = splitBrackets(headings[date]).second;
        for (qsizetype grade = 1; grade < date && !word.isEmpty(); ++grade) {
            if (headings[grade].compare(word, Qt::CaseInsensitive) == 0) {
                return std::pair{grade, date};
            }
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

std::optional<double> numberIn(QString cell) {
    bool isNumber = false;
    const double number = cell.replace(',', '.').toDouble(&isNumber);
    return isNumber ? std::optional(number) : std::nullopt;
}

} // namespace

ClassList::ClassList(const QString& path) {
    try {
        read(path);
    } catch (const InputError& error) {
        throw InputError("Cannot use the class list '" + path.toStdString() + "'. " + error.what());
    }
}

void ClassList::read(const QString& path) {
    const QByteArray text = readTextFile(path);
    std::optional<CsvReader> reader = findListHeader(text);
    if (!reader) {
        refuseList("It is not a gradebook. Canvas's has the columns Student and ID. Moodle's "
                   "worksheet has Identifier, Grade and Last modified (grade).");
    }
    const QStringList header = headings = cellsOf(*reader);
    site = isCanvasHeader(headings) ? Site::Canvas : Site::Moodle;
    site == Site::Canvas ? findCanvasColumns() : findMoodleColumns();
    QHash<QString, std::uint64_t> lines;
    namingTheLine(*reader, [&] {
        while (reader->next()) {
            const std::size_t before = students.size();
            if (const QStringList cells = cellsOf(*reader); cells != header) {
                addRow(cells);
            }
            if (students.size() == before) {
                continue;
            }
            const QString& id = students.back().id;
            if (const std::uint64_t first = std::exchange(lines[id], reader->line()); first > 0) {
                refuseList(QString("The id %1 is there twice. It is also on line %2.")
                               .arg(id, countText(first)));
            }
        }
    });
    if (students.empty()) {
        refuseList("It lists no students.");
    }
    if (assignments.size() == 1) {
        markColumn = assignments.front();
    }
}

void ClassList::findCanvasColumns() {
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

void ClassList::findMoodleColumns() {
    const auto found = findGradeAndDate(headings);
    if (!found) {
        refuseList(
            "Moodle's worksheet needs the columns Grade and Last modified (grade). It has: " +
            headings.join(", ") + '.');
    }
    if (column("Scale") >= 0) {
        refuseList("The assignment is graded on a scale. Set it to points in Moodle, and download "
                   "the worksheet again.");
    }
    m_idColumn = std::max<qsizetype>(0, column("Identifier"));
    m_nameColumn = column("Full name");
    // In another language the name comes second, unless the marking is anonymous.
    if (column("Identifier") < 0 && found->first > 2) {
        m_nameColumn = 1;
    }
    m_before = {m_idColumn, m_nameColumn};
    m_before.removeAll(-1);
    assignments = {found->first};
    m_after = {found->second};
}

void ClassList::addRow(QStringList cells) {
    static const QRegularExpression canvasId(R"(^(\d+)$)");
    static const QRegularExpression moodleId(R"(^\D+(\d+)$)");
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
        m_pointsPossible = students.empty() ? cells : m_pointsPossible;
        return;
    }
    const QString id = (site == Site::Canvas ? canvasId : moodleId).match(written).captured(1);
    if (id.isEmpty()) {
        refuseList(QString("The id is %1, and should be like '%2'. Export the list again, and do "
                           "not let a spreadsheet change that column.")
                       .arg(written.isEmpty() ? "empty" : qString(inQuotes(written.toStdString())),
                            site == Site::Canvas ? "23" : "Participant 23"));
    }
    if (column("LastName") >= 0) {
        cells[m_nameColumn] = cells[column("LastName")] + ", " + cells.value(column("FirstName"));
    }
    students.push_back({id, cells.value(m_nameColumn), cells.value(column("SIS Login ID")), cells});
}

/// -1 for none.
qsizetype ClassList::column(const QString& heading) const {
    qsizetype found = -1;
    for (qsizetype place = 0; place < headings.size(); ++place) {
        if (headings[place].compare(heading, Qt::CaseInsensitive) == 0 &&
            std::exchange(found, place) >= 0) {
            refuseList("Two columns are called '" + heading + "'. Keep one.");
        }
    }
    return found;
}

void ClassList::chooseColumn(const QString& name) {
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
    const QString cause = wanted.isEmpty()  ? "The class list has several assignments."
                          : found.isEmpty() ? "The class list has no assignment '" + name + "'."
                                            : "Several assignments are called '" + name + "'.";
    refuseList(cause + " Give --column one of these: " + choices.join(", ") + '.');
}

QStringList ClassList::assignmentNames() const {
    QStringList names;
    for (const qsizetype place : assignments) {
        names << headings[place];
    }
    return names;
}

QList<qsizetype> ClassList::columnsToImport() const {
    return m_before + QList{markColumn.value()} + m_after;
}

std::optional<double> ClassList::maximum() const {
    return !markColumn
               ? std::nullopt
               : numberIn(site == Site::Canvas ? m_pointsPossible.value(*markColumn)
                                               : students.front().cells.value(*markColumn + 1));
}

bool isClassList(const QString& path) {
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
