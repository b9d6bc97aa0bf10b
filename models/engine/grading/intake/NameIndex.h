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

    /// The places in the list of all who have this word anywhere in their name.
    QList<std::size_t> byAnyName(const QString& member) const;

    struct Member {
        QString name;

        /// The one student with this whole surname or login, if nobody else could be meant.
        std::optional<std::size_t> student;
    };

    /// The members of a team who are not its uploaders. With `prefersLogins`, a login wins over
    /// another student's name.
    QList<Member> besides(const QList<std::size_t>& uploaders, QStringList members,
                          bool prefersLogins) const;

private:
    /// From the weakest to the strongest.
    enum class Fit { None, PartOfSurname, GivenName, PossibleSurname, Surname, Login };

    void add(const QString& name, std::size_t student, Fit fit);
    QMap<std::size_t, Fit> fitsOf(const QString& member) const;

    QHash<QString, QMap<std::size_t, Fit>> m_fits;
};

} // namespace playbench
