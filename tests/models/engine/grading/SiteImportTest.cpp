#include "models/engine/grading/export/SiteGradebook.h"
#include "models/engine/grading/intake/Download.h"
#include "models/engine/grading/intake/Rows.h"
#include "tests/support/CourseSite.h"

#include <QRandomGenerator>

namespace playbench::test {

/// A course on an imitation of Canvas or Moodle: its gradebook, its exports and its importer. The
/// importers follow the sites' source code, and share no code with Playbench.
class GeneratedCourse {
public:
    struct Student {
        int id = 0;
        QString name;
        int group = 0; ///< a place in m_uploads
        QString mark;  ///< the cell of the assignment that is being marked
    };

    explicit GeneratedCourse(quint32 seed) : m_random(seed) {
        const QStringList groupNames{"Team_%1", "R&D %1", "Group %1", "%1"};
        QList<int> groupIds{1, 2, 3, 4, 5, 6, 7, 8}; // Moodle's, which some students have too
        std::shuffle(groupIds.begin(), groupIds.end(), m_random);
        for (int group = 0, groups = 2 + below(7); group < groups; ++group) {
            Upload upload{.group = m_isMoodle && group == 0 && below(2) == 0
                                       ? "Default group"
                                       : groupNames[below(4)].arg(group)};
            for (int size = m_hasGroups ? 1 + below(3) : 1; size > 0; --size) {
                addStudent(group);
            }
            if (group == 0 || below(5) > 0) {
                upload.name = uploadName(upload.group, groupIds[group], students.back());
                upload.total = below(5) == 0 ? std::nullopt : std::optional(drawMark());
            }
            m_uploads << upload;
        }
        std::shuffle(students.begin(), students.end(), m_random);
    }

    QList<Student> students;

    bool isMoodle() const { return m_isMoodle; }

    /// What the instructor decided for this student, as far as the site can hold it.
    std::optional<double> intendedMark(const Student& student) const {
        const auto total = m_uploads[student.group].total;
        return total && m_isMoodle ? std::min(*total, maximum) : total;
    }

    /// Writes the download and the class list, and gives the file that Playbench makes of them.
    SiteGradebook exported(ExistingMarks existing) {
        const QTemporaryDir folder;
        for (const Upload& upload : m_uploads) {
            if (!upload.name.isEmpty()) {
                writeFile(folder.filePath("download/" + upload.name), upload.name.toUtf8());
            }
        }
        const auto list = std::make_shared<StudentList>(
            writeFile(folder.filePath("list.csv"), m_isMoodle ? worksheet() : gradebook()));
        list->chooseColumn(m_isMoodle ? "" : "Lab");
        MarkingScheme marking(towerNimExercise());
        const auto rows = groupIntoRows(
            readDownload(folder.filePath("download"), *marking.exercise, {}).people, marking);
        std::vector<Marks> marks;
        for (const Submission& row : rows) {
            if (const auto total =
                    std::ranges::find(m_uploads, row.packed.firstKey(), &Upload::name)->total) {
                for (const QString& item : marking.itemNames()) {
                    marking.teams[row.team].overrides[item].points = item == "wins" ? *total : 0;
                }
            }
            marks.emplace_back(row, Assessment(), marking);
        }
        return {StudentMatch(list, rows, marking), marks, existing};
    }

    /// Throws for a file that the site would refuse, or that would change another cell.
    void import(const QByteArray& csv) {
        const QList<QStringList> rows = siteRows(csv);
        m_isMoodle ? importWorksheet(rows) : importGradebook(rows);
    }

private:
    static constexpr double maximum = 100;

    struct Upload {
        QString group;
        QString name = {};                ///< empty when nothing was handed in
        std::optional<double> total = {}; ///< nothing while it is undecided
    };

    int below(int limit) { return m_random.bounded(limit); }
    double drawMark() { return std::array{0.0, 60.0, 87.5, 100.0, 104.0}.at(below(5)); }

    void addStudent(int group) {
        const QString given = QStringList{"Al", "Zoë", "Bo"}[below(3)];
        const QString surname = QStringList{"Fox", "Wren", "Smith-Wren", "O'Hare"}[below(4)];
        const int kind = below(6);
        students.append({static_cast<int>(students.size()) + 1,
                         m_isMoodle ? given + ' ' + surname : surname + ", " + given, group,
                         kind < 2 ? QString::number(std::min(drawMark(), maximum), 'f', 2)
                         : kind == 2 && !m_isMoodle ? "EX"
                                                    : ""});
    }

    QString uploadName(const QString& group, int groupId, const Student& last) const {
        if (!m_isMoodle) { // a group has one member's id
            return QString("name%1_%1_%2_PureStack.java").arg(last.id).arg(500 + last.id);
        }
        const QString name = m_hasGroups ? group : m_isAnonymous ? "Participant" : last.name;
        const QString id = m_hasGroups && group == "Default group"
                               ? QString()
                               : '_' + QString::number(m_hasGroups ? groupId : last.id);
        return QString(name).replace('_', ' ').remove('&').remove('\'') + id +
               "_assignsubmission_file/PureStack.java";
    }

    static QByteArray csvOf(const QList<QStringList>& rows) {
        QByteArray csv;
        for (const QStringList& row : rows) {
            csv += ('"' + row.join("\",\"") + "\"\n").toUtf8();
        }
        return csv;
    }

    QByteArray gradebook() const {
        QList<QStringList> rows{{"Student", "ID", "Section", "Quiz (6)", "Lab (7)", "Final Score"},
                                {"    Points Possible", "", "", "10", "100", "(read only)"}};
        for (const Student& student : students) {
            rows.append({student.name, QString::number(student.id), "A", "5", student.mark, "50"});
        }
        return csvOf(rows);
    }

    QByteArray worksheet() {
        QStringList headings{"Identifier",    "Status",           "Grade", "Last modified (grade)",
                             "Maximum grade", "Feedback comments"};
        headings << (m_hasGroups ? QStringList{"Group"} : QStringList())
                 << (m_isAnonymous ? QStringList() : QStringList{"Full name"});
        std::shuffle(headings.begin(), headings.end(), m_random);
        QList<QStringList> rows{headings};
        for (const Student& student : students) {
            const QMap<QString, QString> cells{
                {"Identifier", "Participant " + QString::number(student.id)},
                {"Full name", student.name},
                {"Status", "Submitted for grading"},
                {"Group", m_uploads[student.group].group},
                {"Grade", student.mark},
                {"Maximum grade", "100.00"},
                {"Last modified (grade)", modifiedText(student)},
                {"Feedback comments", "Seen in class"}};
            std::ranges::transform(headings, std::back_inserter(rows.emplace_back()),
                                   [&](const QString& heading) { return cells[heading]; });
        }
        return csvOf(rows);
    }

    static QString modifiedText(const Student& student) {
        return student.mark.isEmpty() ? "-" : "Monday, 2 March 2026, 9:15 AM";
    }

    Student& studentWith(const QString& id) {
        const auto found = std::ranges::find(students, id.toInt(), &Student::id);
        if (found == students.end()) {
            throw std::logic_error("The file has a row for '" + id.toStdString() + "'.");
        }
        return *found;
    }

    /// An empty cell erases a mark or an excusal, and in a group assignment the whole group's.
    void importGradebook(const QList<QStringList>& rows) {
        if (rows.front() != QStringList{"Student", "ID", "Section", "Lab (7)"}) {
            throw std::logic_error("Canvas would not take just this assignment.");
        }
        for (const QStringList& row : rows.mid(1)) {
            const Student& named = studentWith(row[1]);
            for (Student& student : students) {
                if (&student == &named || (row[3].isEmpty() && student.group == named.group)) {
                    student.mark = row[3];
                }
            }
        }
    }

    /// Skips an empty grade, one above the maximum, and a row that is older than the site's grade.
    void importWorksheet(const QList<QStringList>& rows) {
        if (rows.front().contains("Feedback comments")) {
            throw std::logic_error("Moodle would replace the comments.");
        }
        for (const QStringList& row : rows.mid(1)) {
            const auto under = [&](const QString& heading) {
                return row.value(rows.front().indexOf(heading));
            };
            Student& student = studentWith(under("Identifier").section(' ', 1));
            if (const QString grade = under("Grade");
                !grade.isEmpty() && grade.toDouble() <= maximum &&
                under("Last modified (grade)") == modifiedText(student)) {
                student.mark = grade;
            }
        }
    }

    QRandomGenerator m_random;
    bool m_isMoodle = below(2) == 0;
    bool m_hasGroups = below(2) == 0;
    bool m_isAnonymous = below(3) == 0;
    QList<Upload> m_uploads;
};

/// Imports our file into generated gradebooks, and looks at every cell afterwards.
class SiteImportTest : public QObject {
    Q_OBJECT

    static void importCourse(quint32 seed, ExistingMarks existing, QMap<QString, int>& seen) {
        GeneratedCourse course(seed);
        const QList<GeneratedCourse::Student> before = course.students;
        const SiteGradebook file = course.exported(existing);
        course.import(QByteArray::fromStdString(file.csv));
        qsizetype changes = 0;
        for (qsizetype place = 0; place < before.size(); ++place) {
            const GeneratedCourse::Student& was = before[place];
            // Canvas's download names one member of a group, the one who was added last.
            const bool isKnown =
                course.isMoodle() || std::ranges::none_of(before, [&](const auto& other) {
                    return other.group == was.group && other.id > was.id;
                });
            const auto mark = isKnown ? course.intendedMark(was) : std::nullopt;
            const bool differs =
                mark && (was.mark.isEmpty() || was.mark == "EX" || was.mark.toDouble() != *mark);
            const bool isKept = differs && !was.mark.isEmpty() && existing == ExistingMarks::Keep;
            const QString expected = differs && !isKept ? QString::number(*mark) : was.mark;
            const QString who = QString("seed %1, id %2: ").arg(seed).arg(was.id);
            QCOMPARE(who + course.students[place].mark, who + expected);
            QCOMPARE(file.keptWarning.contains(QString("(id %1)").arg(was.id)), isKept);
            changes += expected != was.mark ? 1 : 0;
            ++seen[QString("%1 %2 %3").arg(course.isMoodle()).arg(was.mark.isEmpty()).arg(differs)];
        }
        QCOMPARE(siteRows(QByteArray::fromStdString(file.csv)).size() - 1, changes);
    }

private slots:
    void onlyTheIntendedCellsChange() {
        QMap<QString, int> seen;
        for (quint32 seed = 1; seed <= 400 && !QTest::currentTestFailed(); ++seed) {
            importCourse(seed, ExistingMarks::Keep, seen);
            importCourse(seed, ExistingMarks::Replace, seen);
        }
        // Each site has met empty and filled cells, both to change and to leave.
        QCOMPARE(seen.size(), 8);
        QVERIFY(std::ranges::min(seen.values()) > 100);
    }
};

PLAYBENCH_TEST(SiteImportTest)

} // namespace playbench::test

#include "SiteImportTest.moc"
