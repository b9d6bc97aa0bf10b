#pragma once

#include "models/engine/grading/intake/ClassList.h"

#include <QHash>

namespace playbench {

/// Finds the students whom a part of a team's name, such as "Wren", could mean. Only whole words
/// fit, so Ann is not Joanna.
class NameIndex {
public:
    explicit NameIndex(const ClassList& list);

    /// Places in the list. A login counts as a surname.
    QList<std::size_t> bySurname(const QString& member) const;
    QList<std::size_t> byAnyName(const QString& member) const;

    struct Member {
        QString name;
        QList<std::size_t> fits;
    };

    /// The members of a team who are not its uploaders, each with the other students who fit.
    QList<Member> besides(const QList<std::size_t>& uploaders, QStringList members) const;

private:
    QHash<QString, QList<std::size_t>> m_surnames;
    QHash<QString, QList<std::size_t>> m_anyNames;
};

} // namespace playbench
