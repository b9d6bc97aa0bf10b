#pragma once

#include "models/engine/grading/intake/StudentList.h"

#include <QHash>
#include <QMap>

namespace playbench {

/// Finds the students whom a part of a team's name, such as "Wren", could mean. Only whole words
/// fit, so Ann is not Joanna.
class NameIndex {
public:
    explicit NameIndex(const StudentList& list);

    /// Returns the class list indexes of all students who have this word anywhere in their name.
    QList<std::size_t> byAnyName(const QString& member) const;

    /// One of the names that make up a team's name, and the student that it means.
    struct Member {
        QString name;

        /// The index of the only student with this whole surname or login, or nullopt if it is
        /// unclear.
        std::optional<std::size_t> student;
    };

    /// Returns the team's members who are not its uploaders, each matched to a student if possible.
    /// With `prefersLogins`, a login wins over another student's name.
    QList<Member> nonUploaders(const QList<std::size_t>& uploaders, QStringList members,
                               bool prefersLogins) const;

private:
    /// How well a word matches a student's name, from the weakest match to the strongest.
    enum class Fit { None, PartOfSurname, GivenName, PossibleSurname, Surname, Login };

    void add(const QString& name, std::size_t student, Fit fit);
    /// Returns how well a team member's name matches each student, by class list index.
    QMap<std::size_t, Fit> fitsOf(const QString& member) const;

    QHash<QString, QMap<std::size_t, Fit>> m_fits;
};

} // namespace playbench
