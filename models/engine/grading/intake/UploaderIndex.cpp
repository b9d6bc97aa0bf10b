#include "models/engine/grading/intake/UploaderIndex.h"

#include "models/engine/text/RulesText.h"
#include "rules/text/InputError.h"

#include <QObject>
#include <QRegularExpression>

namespace playbench {
namespace {

/// Returns a name as Moodle writes it in a folder's name.
QString moodleFolderName(QString name) {
    static const QRegularExpression dropped(R"([&<>"`|':\\/*?])");
    return name.replace('_', ' ').remove(dropped).simplified().normalized(
        QString::NormalizationForm_C);
}

} // namespace

UploaderIndex::UploaderIndex(const StudentList& list, const std::vector<Submission>& teams)
    : m_list(list) {
    for (const Submission& team : teams) {
        for (const QString& path : team.uploads) {
            addUpload(path);
        }
    }
    int lead = 0;
    for (const auto& [id, upload] : m_moodleUploads.asKeyValueRange()) {
        ++m_uploadsOfName[moodleFolderName(upload.name)];
        if (const auto student = list.placeOf(id)) {
            lead += likenessOf(upload.name, *student) == Likeness::Different ? -1 : 1;
        }
    }
    m_mostNamesAgree = lead > 0;
    findGroups();
}

void UploaderIndex::addUpload(const QString& path) {
    using enum UploadName::Site;
    const UploadName name(path.section('/', -1));
    const bool isMoodle = name.site == Moodle;
    if (name.site != None &&
        (name.site == Blackboard || isMoodle != (m_list.site == StudentList::Site::Moodle))) {
        throw inputError(
            QObject::tr("The class list is from %1, and the download is from another site.")
                .arg(m_list.siteName()));
    }
    if (name.student.startsWith("anon_")) {
        throw InputError("The download is anonymous, so its ids are not those of the class "
                         "list. Download it again once Canvas shows the names.");
    }
    if (isMoodle) {
        m_moodleUploads[name.userId].name = name.student;
        m_moodleUploads[name.userId].uploads << path;
    }
}

/// Where the headings are not English, the groups' column is the one with most of the uploads'
/// names, unless that is the column of the students' names.
void UploaderIndex::findGroups() {
    const auto studentsBy = [&](qsizetype column) {
        QHash<QString, QList<std::size_t>> students;
        for (std::size_t place = 0; place < m_list.students.size(); ++place) {
            students[moodleFolderName(m_list.students[place].cells.value(column))] << place;
        }
        return students;
    };
    const auto uploadsNamedIn = [&](qsizetype column) {
        return std::ranges::count_if(studentsBy(column).keys(), [&](const QString& name) {
            return m_uploadsOfName.contains(name);
        });
    };
    const QList<qsizetype>& columns = m_list.possibleGroupColumns;
    if (columns.isEmpty()) {
        return;
    }
    const qsizetype best = std::ranges::max(columns, {}, uploadsNamedIn);
    if (const auto named = uploadsNamedIn(best);
        m_list.isEnglish || (named > 0 && named >= uploadsNamedIn(m_list.nameColumn()))) {
        m_groupColumn = best;
        m_groups = studentsBy(best);
        m_groups.remove({});
    }
}

UploaderIndex::Likeness UploaderIndex::likenessOf(const QString& name, std::size_t student) const {
    const StudentList::Student& listed = m_list.students[student];
    // Older versions of Moodle put the group's name first. Anonymous marking says "Participant".
    const auto endsWith = [letters = lettersOf(name)](const QString& text) {
        return !lettersOf(text).isEmpty() && letters.endsWith(lettersOf(text));
    };
    if (endsWith(listed.name) || endsWith(listed.cells[m_list.idColumn()])) {
        return Likeness::Same;
    }
    QStringList listedWords;
    std::ranges::transform(wordsOfName(listed.name), std::back_inserter(listedWords), lettersOf);
    const bool sharesWord = std::ranges::any_of(wordsOfName(name), [&](const QString& word) {
        return word.size() > 1 && listedWords.contains(lettersOf(word));
    });
    return sharesWord ? Likeness::Similar : Likeness::Different;
}

UploaderIndex::Uploader UploaderIndex::find(const QString& id) const {
    Uploader found = m_moodleUploads.value(id);
    const QString folder = moodleFolderName(found.name);
    const auto groupOf = [&](std::size_t student) {
        return m_list.students[student].cells[m_groupColumn];
    };
    if (m_groups.contains(folder)) {
        found.students = m_groups[folder];
        found.isAmbiguous = m_uploadsOfName[folder] > 1 ||
                            std::ranges::any_of(found.students, [&](std::size_t student) {
                                return groupOf(student) != groupOf(found.students.front());
                            });
        return found;
    }
    const auto student = m_list.placeOf(id);
    if (!student) {
        return found;
    }
    const bool hasNoNames = m_list.isEnglish && m_list.nameColumn() < 0 && m_groupColumn < 0;
    const Likeness likeness =
        found.name.isEmpty() || hasNoNames ? Likeness::Same : likenessOf(found.name, *student);
    // The id may be that of a group which is not on this list.
    const bool isStudentsId =
        m_groupColumn < 0 ? likeness == Likeness::Similar || m_mostNamesAgree
                          : likeness == Likeness::Similar &&
                                folder.startsWith(moodleFolderName(groupOf(*student)) + '-');
    if (likeness == Likeness::Same || isStudentsId) {
        found.students = {*student};
        found.hasOtherName = likeness != Likeness::Same;
    }
    return found;
}

} // namespace playbench
