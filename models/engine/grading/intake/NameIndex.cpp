#include "models/engine/grading/intake/NameIndex.h"

#include "models/engine/grading/intake/UploadName.h"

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

QList<NameIndex::Member> NameIndex::besides(const QList<std::size_t>& uploaders,
                                            QStringList members) const {
    const auto isUploader = [&](std::size_t student) { return uploaders.contains(student); };
    // A team that gives its uploader's surname gives its partner's surname too.
    const bool usesSurnames = std::ranges::any_of(members, [&](const QString& member) {
        return std::ranges::any_of(bySurname(member), isUploader);
    });
    const auto fitting = [&](const QString& member) {
        return usesSurnames ? bySurname(member) : byAnyName(member);
    };
    for (const std::size_t uploader : uploaders) {
        const auto own = std::ranges::find_if(
            members, [&](const QString& member) { return fitting(member).contains(uploader); });
        members.erase(own, own == members.end() ? own : own + 1);
    }
    QList<Member> others;
    for (const QString& member : members) {
        others.append({member, fitting(member)});
        others.back().fits.removeIf(isUploader);
    }
    return others;
}

} // namespace playbench
