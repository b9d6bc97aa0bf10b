#pragma once

#include "models/engine/grading/intake/UploaderIndex.h"
#include "models/engine/grading/marks/Marks.h"

namespace playbench {

/// Matches each student on the class list to a row of the gradebook.
class StudentMatch {
public:
    /// The gradebook row that one student belongs to, if any.
    struct Place {
        std::optional<std::size_t> row;
        bool isPartner = false; ///< in that row without an upload
        bool isInDoubt = false; ///< in no row, until the instructor says which
    };

    /// What the class list adds to one gradebook row. Students are indexes into the class list.
    struct Row {
        QList<std::size_t> partners;   ///< students who share the mark without an upload
        QList<std::size_t> candidates; ///< students who might be partners
        /// Questions for the instructor about who is in the team.
        QStringList questions;
        /// Messages about earlier decisions that the instructor should look at again.
        QStringList reviews;
        /// The ids of the students whose earlier decision no longer applies, as `reviews` explains.
        QStringList supersededIds;
        QStringList remarks;

        /// Whether Moodle's worksheet says if this row is late. Moodle's download does not say.
        bool isLatenessKnown = false;
        QStringList lateUploads;
    };

    struct StudentMark {
        std::optional<double> points;
        bool isUndecided = false; ///< if false, no points means that nothing was handed in
    };

    /// Throws InputError for a list from another course or another site.
    StudentMatch(std::shared_ptr<const StudentList> list, const std::vector<Submission>& teams,
                 const MarkingScheme& marking);

    const StudentList& list() const { return *m_list; }
    const std::vector<Place>& places() const { return m_places; } ///< each student's row, in order
    const Row& row(std::size_t place) const { return m_rows.at(place); }
    const QStringList& warnings() const { return m_warnings; }

    /// Describes the student at this index of the class list, such as "Fox, May (id 23)".
    QString studentText(std::size_t student) const;

    /// Adds the partners, questions, reviews and remarks of each row to that team's marks.
    void addTo(std::vector<Marks>& marks) const;

    /// Returns the mark of the student at this index. It is undecided until their team is graded.
    StudentMark markOf(std::size_t student, const std::vector<Marks>& marks) const;

private:
    /// Puts each student who uploaded work in the gradebook row of that work.
    void placeUploaders(const std::vector<Submission>& teams, const MarkingScheme& marking);
    void placeUploader(const UploaderIndex::Uploader& uploader, std::size_t row);
    /// Puts the partners whom the instructor chose, by student id, in this gradebook row.
    void placeChosen(std::size_t row, const QStringList& ids);
    /// Puts students without an upload in the row of the team whose name includes theirs.
    void placeByName(const std::vector<Submission>& teams, const MarkingScheme& marking);
    /// Records a question for the instructor about which student a team member is.
    void askWhoIs(const QString& member, std::size_t row, const QList<std::size_t>& candidates);
    /// Puts a student in a gradebook row. One whom two rows claim is left in doubt.
    void place(std::size_t student, std::size_t row, bool isPartner);

    std::shared_ptr<const StudentList> m_list;
    QMap<QString, double> m_givenMarks; ///< for students who handed in nothing, by id
    std::vector<Place> m_places;
    std::vector<Row> m_rows;
    std::vector<QList<std::size_t>> m_uploaders; // by row
    QSet<std::size_t> m_contested;
    QStringList m_warnings;
};

} // namespace playbench
