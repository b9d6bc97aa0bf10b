#include "models/engine/grading/NameIndex.h"

#include "models/engine/grading/UploadName.h"

#include <QRegularExpression>
#include <QSet>

namespace playbench {
namespace {

/// Digits tell the logins mfox and mfox2 apart.
QString nameKey(const QString& name) {
    return lettersOf(name) + QString(name).removeIf([](QChar sign) { return !sign.isDigit(); });
}

/// For "van der Berg": each word, "derberg" and "vanderberg".
QSet<QString> keysOfName(const QString& name) {
    static const QRegularExpression gap(R"([\s-]+)");
    const QStringList words = name.split(gap, Qt::SkipEmptyParts);
    QSet<QString> keys;
    for (qsizetype first = 0; first < words.size(); ++first) {
        keys << nameKey(words[first]) << nameKey(words.mid(first).join(' '));
    }
    return keys;
}

} // namespace

NameIndex::NameIndex(const ClassList& list) {
    for (std::size_t place = 0; const ClassList::Student& student : list.students) {
        // Canvas writes "Fox, May", and Moodle "May Fox".
        const bool isSorted = student.name.contains(',');
        const QString surname =
            isSorted ? student.name.section(',', 0, 0) : student.name.section(' ', 1);
        const QString given =
            isSorted ? student.name.section(',', 1) : student.name.section(' ', 0, 0);
        const QSet<QString> surnames = keysOfName(surname)
                                       << nameKey(student.login.section('@', 0, 0));
        for (const QString& key :
             surnames + keysOfName(given) + keysOfName(given + ' ' + surname)) {
            if (!key.isEmpty()) {
                m_anyNames[key] << place;
            }
            if (!key.isEmpty() && surnames.contains(key)) {
                m_surnames[key] << place;
            }
        }
        ++place;
    }
}

QList<std::size_t> NameIndex::bySurname(const QString& member) const {
    return m_surnames.value(nameKey(member));
}

QList<std::size_t> NameIndex::byAnyName(const QString& member) const {
    return m_anyNames.value(nameKey(member));
}

} // namespace playbench
