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
        QString id; ///< as in the names of a download
        QString name;
        QString login;
        QStringList cells;   ///< one under each heading
        bool isLate = false; ///< see hasLateness
    };

    /// Throws InputError, naming the file and the cause.
    explicit StudentList(const QString& path);

    Site site = Site::Canvas;
    QStringList headings;
    std::vector<Student> students;
    QList<qsizetype> assignments; ///< the columns that could take marks

    /// These three are for Moodle, whose headings and statuses follow the site's language.
    bool isEnglish = true;
    bool hasLateness = false;
    QList<qsizetype> possibleGroupColumns;

    std::optional<std::size_t> placeOf(const QString& id) const;

    /// Where the marks go. Nothing until one is chosen, unless there is only one.
    std::optional<qsizetype> markColumn;

    /// Takes an assignment's heading, with or without Canvas's id. Empty text takes the only one.
    /// Throws InputError, which lists the choices.
    void chooseColumn(const QString& name);
    QStringList assignmentNames() const;

    /// The columns that the site's import needs, with the marks' among them, in their order.
    QList<qsizetype> columnsToImport() const;
    qsizetype idColumn() const { return m_idColumn; }
    qsizetype nameColumn() const { return m_nameColumn; } ///< -1 for none

    /// What the site has the assignment out of, if it says.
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
    QList<qsizetype> m_before; // in the import, before and after the marks
    QList<qsizetype> m_after;
    QStringList m_maximums;               // by column
    QHash<QString, std::size_t> m_places; // by id
};

/// Reads 7.5 or 7,5.
std::optional<double> numberInCell(QString cell);

/// Whether it starts as a class list does, though it may be broken further down.
bool isStudentList(const QString& path);

} // namespace playbench
