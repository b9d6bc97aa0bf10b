#include "models/engine/grading/intake/NameIndex.h"

#include "models/engine/grading/intake/UploadName.h"

#include <QRegularExpression>

namespace playbench {
namespace {

/// Digits tell the logins mfox and mfox2 apart.
QString nameKey(const QString& name) {
    return lettersOf(name) + QString(name).removeIf([](QChar sign) { return !sign.isDigit(); });
}

} // namespace

NameIndex::NameIndex(const StudentList& list) {
    static const QRegularExpression initials(R"(^(\p{L}\.? )+)");
    for (std::size_t place = 0; const StudentList::Student& student : list.students) {
        // Canvas writes "Fox, May", and Moodle "May Fox".
        const bool isSorted = student.name.contains(',');
        const QString given =
            isSorted ? student.name.section(',', 1) : student.name.section(' ', 0, 0);
        const QString surname = isSorted ? student.name.section(',', 0, 0)
                                         : student.name.section(' ', 1).remove(initials);
        add(student.login.section('@', 0, 0), place, Fit::Login);
        for (const QString& whole : QStringList{surname, given + surname, surname + given}) {
            add(whole, place, Fit::Surname);
        }
        for (const QString& word : wordsOfName(given) + QStringList{given}) {
            add(word, place, Fit::GivenName);
        }
        for (const QString& word : wordsOfName(surname)) {
            add(word, place, Fit::PartOfSurname);
        }
        // "Mary Ann Wren" does not show where the surname starts.
        for (qsizetype word = 1; word <= surname.count(' '); ++word) {
            add(surname.section(' ', word), place,
                isSorted ? Fit::PartOfSurname : Fit::PossibleSurname);
        }
        ++place;
    }
}

void NameIndex::add(const QString& name, std::size_t student, Fit fit) {
    if (const QString key = nameKey(name); !key.isEmpty()) {
        Fit& best = m_fits[key][student];
        best = std::max(best, fit);
    }
}

QMap<std::size_t, NameIndex::Fit> NameIndex::fitsOf(const QString& member) const {
    return m_fits.value(nameKey(member));
}

QList<std::size_t> NameIndex::byAnyName(const QString& member) const {
    return fitsOf(member).keys();
}

QList<NameIndex::Member> NameIndex::nonUploaders(const QList<std::size_t>& uploaders,
                                                 QStringList members, bool prefersLogins) const {
    // A team that gives its uploader's surname gives its partner's surname too.
    bool usesSurnames = false;
    for (const std::size_t uploader : uploaders) {
        const auto fitOf = [&](const QString& member) { return fitsOf(member).value(uploader); };
        if (const auto own = std::ranges::max_element(members, {}, fitOf);
            own != members.end() && fitOf(*own) != Fit::None) {
            usesSurnames = usesSurnames || fitOf(*own) != Fit::GivenName;
            members.erase(own);
        }
    }
    QList<Member> others;
    for (const QString& member : members) {
        QMap<std::size_t, Fit> fits = fitsOf(member);
        Fit weakest = usesSurnames ? Fit::PossibleSurname : Fit::GivenName;
        if (prefersLogins && fits.values().contains(Fit::Login)) {
            weakest = Fit::Login;
        }
        fits.removeIf([&](const QMap<std::size_t, Fit>::iterator& fit) {
            return fit.value() < weakest || uploaders.contains(fit.key());
        });
        const bool isSure = fits.size() == 1 && fits.first() >= Fit::Surname;
        others.append({member, isSure ? std::optional(fits.firstKey()) : std::nullopt});
    }
    return others;
}

} // namespace playbench
