#include "models/engine/grading/intake/StudentMatch.h"

#include "models/engine/grading/intake/NameIndex.h"
#include "models/engine/text/Wording.h"

#include <QObject>

namespace playbench {

StudentMatch::StudentMatch(std::shared_ptr<const StudentList> list,
                           const std::vector<Submission>& teams, const MarkingScheme& marking)
    : m_list(std::move(list)), m_givenMarks(marking.marksWithoutWork),
      m_places(m_list->students.size()), m_rows(teams.size()), m_uploaders(teams.size()) {
    placeUploaders(teams, marking);
    for (std::size_t row = 0; row < teams.size(); ++row) {
        placeChosen(row, marking.teams.value(teams[row].team).partners.value_or(QStringList()));
    }
    placeByName(teams, marking);

    for (std::size_t student = 0; student < m_places.size(); ++student) {
        const Place& place = m_places[student];
        const QString& id = m_list->students[student].id;
        if (place.row && m_givenMarks.contains(id)) {
            m_rows[*place.row].supersededIds << id;
            m_rows[*place.row].reviews
                << QObject::tr("You gave %1 a mark of %2 for handing in nothing. This total now "
                               "counts in its place.")
                       .arg(studentText(student), pointsText(m_givenMarks[id]));
        }
    }
    if (const auto maximum = m_list->maximum();
        maximum && *maximum != marking.outOf() && *maximum != marking.bestTotal()) {
        m_warnings << QObject::tr("%1 has this assignment out of %2, and these marks are out of "
                                  "%3. They are not scaled, so make it out of %3 there.")
                          .arg(m_list->siteName(), pointsText(maximum),
                               pointsText(marking.outOf()));
    }
}

void StudentMatch::placeUploaders(const std::vector<Submission>& teams,
                                  const MarkingScheme& marking) {
    const UploaderIndex index(*m_list, teams);
    QStringList strangers;
    qsizetype known = 0;
    for (std::size_t row = 0; row < teams.size(); ++row) {
        for (const QString& id : teams[row].userIds) {
            const UploaderIndex::Uploader uploader = index.find(id);
            if (uploader.students.isEmpty()) {
                strangers << QObject::tr("%1 (id %2)").arg(teams[row].team, id);
                continue;
            }
            ++known;
            if (!uploader.isAmbiguous) {
                placeUploader(uploader, row);
            } else if (!marking.teams.value(teams[row].team).partners) {
                askWhoIs(QObject::tr("in the group %1").arg(uploader.name), row, uploader.students);
            }
        }
    }
    // The list of one section holds few of the uploaders, but most of it has uploaded.
    if (known < strangers.size() && 2 * known < std::ssize(m_places)) {
        throw inputError(printable(
            QObject::tr("The class list seems to be from another course or "
                        "assignment: it has %1 of the %2 who uploaded. It "
                        "does not have %3.")
                .arg(countText(known), countText(known + strangers.size()), shortList(strangers))));
    }
    if (!strangers.isEmpty()) {
        m_warnings << QObject::tr("Not on the class list, so the site gets no mark: %1.")
                          .arg(shortList(strangers, 8));
    }
}

void StudentMatch::placeUploader(const UploaderIndex::Uploader& uploader, std::size_t row) {
    bool isLate = true;
    for (const std::size_t student : uploader.students) {
        place(student, row, false);
        isLate = isLate && m_list->students[student].isLate;
    }
    m_uploaders[row] << uploader.students;
    Row& notes = m_rows[row];
    notes.isLatenessKnown = m_list->hasLateness;
    if (isLate) {
        notes.lateUploads << uploader.uploads;
    }
    if (uploader.hasOtherName) {
        notes.remarks << QObject::tr("The upload has the name %1, and the class list has %2. They "
                                     "are matched by the id.")
                             .arg(uploader.name, studentText(uploader.students.front()));
    }
}

void StudentMatch::placeChosen(std::size_t row, const QStringList& ids) {
    for (const QString& id : ids) {
        const auto student = m_list->placeOf(id);
        if (!student) {
            m_warnings << QObject::tr("The partner with id %1 is not on the class list.").arg(id);
        } else if (const Place& now = m_places[*student]; !now.row || now.isPartner) {
            place(*student, row, true);
        } else if (now.row != row) {
            m_rows[row].supersededIds << id;
            m_rows[row].reviews << QObject::tr("You chose %1 as a partner. They now have an upload "
                                               "of their own, which counts in its place.")
                                       .arg(studentText(*student));
        }
    }
}

void StudentMatch::placeByName(const std::vector<Submission>& teams, const MarkingScheme& marking) {
    const NameIndex names(*m_list);
    const std::vector<Place> before = m_places;
    const auto isPlaced = [&](std::size_t student) { return before[student].row.has_value(); };
    for (std::size_t row = 0; row < teams.size(); ++row) {
        const Submission& team = teams[row];
        const QList<std::size_t>& uploaders = m_uploaders[row];
        const QStringList members = team.members();
        const qsizetype seats = members.size() - std::max(uploaders.size(), team.userIds.size());
        if (seats <= 0 || marking.teams.value(team.team).partners) {
            continue;
        }
        const QList<NameIndex::Member> others =
            names.nonUploaders(uploaders, members, !team.sharedPrefix.isEmpty());
        QList<std::size_t> sure;
        QStringList unsure;
        QStringList all;
        for (const auto& [member, student] : others) {
            all << member;
            if (student && !isPlaced(*student) && !sure.contains(*student)) {
                sure << *student;
            } else {
                unsure << member;
            }
        }
        if (sure.size() > seats) {
            sure.clear();
            unsure = all;
        }
        for (const std::size_t student : sure) {
            place(student, row, true);
        }
        for (const QString& member : sure.size() == seats ? QStringList() : unsure) {
            QList<std::size_t> free = names.byAnyName(member);
            free.removeIf(isPlaced);
            askWhoIs(member, row, free);
        }
    }
}

void StudentMatch::askWhoIs(const QString& member, std::size_t row,
                            const QList<std::size_t>& candidates) {
    QStringList texts;
    for (const std::size_t student : candidates) {
        m_places[student].isInDoubt = true;
        texts << studentText(student);
    }
    m_rows[row].candidates << candidates;
    m_rows[row].questions
        << (texts.isEmpty()
                ? QObject::tr("Who is %1? Nobody without an upload has that name.").arg(member)
                : QObject::tr("Who is %1? It could be %2.").arg(member, shortList(texts)));
}

/// Assigns the student to the row. If two rows claim the student, the instructor must decide.
void StudentMatch::place(std::size_t student, std::size_t row, bool isPartner) {
    Place& now = m_places[student];
    if (now.row == row) {
        return;
    }
    if (!now.row && !m_contested.contains(student)) {
        now = {row, isPartner};
        if (isPartner) {
            m_rows[row].partners << student;
        }
        return;
    }
    for (const std::optional<std::size_t> claimant : {now.row, std::optional(row)}) {
        if (claimant) {
            Row& notes = m_rows[*claimant];
            notes.partners.removeAll(student);
            notes.candidates << student;
            notes.questions << QObject::tr("Is %1 in this team? Another team claims them too.")
                                   .arg(studentText(student));
        }
    }
    m_contested << student;
    now = {.row = std::nullopt, .isInDoubt = true};
}

QString StudentMatch::studentText(std::size_t student) const {
    const StudentList::Student& listed = m_list->students[student];
    return QObject::tr("%1 (id %2)").arg(listed.name, listed.id).trimmed();
}

void StudentMatch::addTo(std::vector<Marks>& marks) const {
    for (std::size_t row = 0; row < marks.size(); ++row) {
        for (const std::size_t student : m_rows[row].partners) {
            marks[row].partners << studentText(student);
        }
        marks[row].partnerQuestions = m_rows[row].questions;
        marks[row].reviews << m_rows[row].reviews;
        marks[row].remarks << m_rows[row].remarks;
    }
}

StudentMatch::StudentMark StudentMatch::markOf(std::size_t student,
                                               const std::vector<Marks>& marks) const {
    const Place& place = m_places[student];
    if (place.row) {
        const auto total = *place.row < marks.size() ? marks[*place.row].total() : std::nullopt;
        return {total, !total};
    }
    const auto given = m_givenMarks.find(m_list->students[student].id);
    return given == m_givenMarks.end() ? StudentMark{std::nullopt, place.isInDoubt}
                                       : StudentMark{*given};
}

} // namespace playbench
