#pragma once

#include <QHash>
#include <QStringList>

#include <optional>
#include <vector>

namespace playbench {

/// The gradebook that Canvas exports, or Moodle's grading worksheet.
struct StudentList {
    enum class Site { Canvas, Moodle };

    struct Student {
        QString id; ///< the id that the site also puts in uploads' names
        QString name;
        QString login;
        QStringList cells;   ///< one under each heading
        bool isLate = false; ///< valid only if the list has lateness
    };

    /// Throws InputError, naming the file and the cause.
    explicit StudentList(const QString& path);

    Site site = Site::Canvas;
    QStringList headings;
    std::vector<Student> students;
    QList<qsizetype> assignments; ///< the columns that could take marks

    /// Whether Moodle's headings and statuses, which follow the site's language, are in English.
    bool isEnglish = true;
    /// Whether the list says who is late. Only Moodle's worksheet in English does.
    bool hasLateness = false;
    /// The columns of Moodle's worksheet that might hold the students' group names.
    QList<qsizetype> possibleGroupColumns;

    /// Returns the index in `students` of the student with this id, or nullopt.
    std::optional<std::size_t> placeOf(const QString& id) const;

    /// The column for the marks. It is nullopt until one is chosen, unless there is only one.
    std::optional<qsizetype> markColumn;

    /// Sets `markColumn` by an assignment's heading, with or without Canvas's id. An empty name
    /// chooses the only assignment. Throws InputError, which lists the choices.
    void chooseColumn(const QString& name);
    QStringList assignmentNames() const;

    /// Returns the columns that the site's import needs, in order, including the mark column.
    QList<qsizetype> columnsToImport() const;
    qsizetype idColumn() const { return m_idColumn; }
    qsizetype nameColumn() const { return m_nameColumn; } ///< -1 for none

    /// Returns the assignment's maximum mark on the site, or nullopt if the list does not give it.
    std::optional<double> maximum() const;

    QString siteName() const { return site == Site::Canvas ? "Canvas" : "Moodle"; }

private:
    void read(const QString& path);
    void findCanvasColumns();
    void findMoodleColumns(const QStringList& firstRow);
    void readMoodleCells();
    void addRow(QStringList cells);
    qsizetype column(const QString& heading) const;

    qsizetype m_idColumn = 0;
    qsizetype m_nameColumn = -1;
    QList<qsizetype> m_before; // the import's columns before and after the mark column
    QList<qsizetype> m_after;
    QStringList m_maximums;               // by column
    QHash<QString, std::size_t> m_places; // by id
};

/// Parses a number such as 7.5 or 7,5, or returns nullopt.
std::optional<double> numberInCell(QString cell);

/// Returns whether the file has a class list's headings. Its later rows are not checked.
bool isStudentList(const QString& path);

} // namespace playbench
