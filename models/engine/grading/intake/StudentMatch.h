#pragma once

#include "models/engine/grading/intake/UploaderIndex.h"
#include "models/engine/grading/marks/Marks.h"

namespace playbench {

/// Which row of the gradebook each student on the class list belongs to.
class StudentMatch {
public:
    struct Place {
        std::optional<std::size_t> row;
        bool isPartner = false; ///< in that row without an upload
        bool isInDoubt = false; ///< in no row, until the instructor says which
    };

    /// What the list adds to a row.
    struct Row {
        QList<std::size_t> partners; ///< these two are places in the list
        QList<std::size_t> fitting;  ///< those who might be one
        QStringList questions;
        QStringList reviews;
        QStringList overtaken; ///< the ids that `reviews` are about
        QStringList remarks;

        /// Moodle's worksheet says what is late, as its download does not.
        bool isLatenessKnown = false;
        QStringList lateUploads;
    };

    struct StudentMark {
        std::optional<double> points;
        bool isUndecided = false; ///< with no points and not this, they handed in nothing
    };

    /// Throws InputError for a list from another course or another site.
    StudentMatch(std::shared_ptr<const StudentList> list, const std::vector<Submission>& teams,
               const MarkingScheme& marking);

    const StudentList& list() const { return *m_list; }
    const std::vector<Place>& places() const { return m_places; } ///< in the list's order
    const Row& row(std::size_t place) const { return m_rows.at(place); }
    const QStringList& warnings() const { return m_warnings; }

    /// "Fox, May (id 23)"
    QString studentText(std::size_t student) const;

    /// Gives each team's marks its partners, and what must be asked about them.
    void addTo(std::vector<Marks>& marks) const;

    /// A team that has not been graded yet is undecided.
    StudentMark markOf(std::size_t student, const std::vector<Marks>& marks) const;

private:
    void placeUploaders(const std::vector<Submission>& teams, const MarkingScheme& marking);
    void placeUploader(const UploaderIndex::Uploader& uploader, std::size_t row);
    void placeChosen(std::size_t row, const QStringList& ids);
    void placeByName(const std::vector<Submission>& teams, const MarkingScheme& marking);
    void askWhoIs(const QString& member, std::size_t row, const QList<std::size_t>& fitting);
    void place(std::size_t student, std::size_t row, bool isPartner);

    std::shared_ptr<const StudentList> m_list;
    QMap<QString, double> m_givenMarks;
    std::vector<Place> m_places;
    std::vector<Row> m_rows;
    std::vector<QList<std::size_t>> m_uploaders; // by row
    QSet<std::size_t> m_contested;
    QStringList m_warnings;
};

} // namespace playbench
