#include "models/grading/Submission.h"

#include <QRegularExpression>

namespace playbench {

UploadName::UploadName(const QString& fileName) : original(fileName) {
    static const QRegularExpression canvas(R"(^([^\d].*?)_(LATE_|late_)?(\d+)_(\d+)_(.+)$)");
    static const QRegularExpression copyNumber(R"((-\d+| ?\(\d+\))+(?=(\.\w+)?$))");
    static const QRegularExpression project(R"(^(.+?)[ _-]?Project ?3(\.zip)*$)",
                                            QRegularExpression::CaseInsensitiveOption);
    if (const auto match = canvas.match(fileName); match.hasMatch()) {
        student = match.captured(1);
        late = match.hasCaptured(2);
        userId = match.captured(3);
        original = match.captured(5);
    }
    // Only where it hides a project's name: "team-1" and "team-2" are two teams.
    const QString withoutNumber = QString(original).remove(copyNumber);
    team = project.match(withoutNumber).captured(1);
    // A name copied from the handout would make one team of strangers.
    static const QStringList placeholders{"team",     "<team>",   "teamname",
                                          "username", "yourname", "my"};
    if (placeholders.contains(team, Qt::CaseInsensitive)) {
        team.clear();
    }
    if (!team.isEmpty()) {
        original = withoutNumber;
    }
}

QStringList Submission::members() const {
    static const QRegularExpression joint(R"((?<=.)And(?=\p{Lu}))");
    return team.split(joint);
}

void Submission::absorb(Upload& upload) {
    for (const JavaSource& source : std::exchange(upload.sources, {})) {
        // A zip can hold one name twice, and neither may silently win.
        QString path = source.path;
        for (int copy = 2; packed.contains(path); ++copy) {
            path = QString("%1 (entry %2)").arg(source.path).arg(copy);
        }
        packed[path] = qCompress(source.text.toUtf8());
        ++upload.filesNotHeld;
    }
    others = upload.others;
    problems << upload.problems;
    problems.removeDuplicates();
}

Upload Submission::unpack() const {
    Upload upload{team, {}, problems, others};
    for (const auto& [path, text] : packed.asKeyValueRange()) {
        upload.sources.emplace_back(path, qUncompress(text));
    }
    return upload;
}

void Submission::merge(const Submission& other) {
    students << other.students;
    userIds << other.userIds;
    uploads << other.uploads;
    notes << other.notes;
    problems << other.problems;
    others << other.others;
    for (QStringList* list : {&students, &userIds, &notes}) {
        list->removeDuplicates();
    }
    // The same work, handed in twice, was on time if either upload was.
    const auto graded = [](const Submission& submission) {
        const Upload upload = submission.unpack();
        QStringList texts;
        for (const char* type : {"PureStack", "TowerNimPlayer"}) {
            for (const JavaSource& source : upload.candidatesFor(type)) {
                texts << source.text.trimmed();
            }
        }
        return texts;
    };
    if (packed.isEmpty() != other.packed.isEmpty()) {
        late = packed.isEmpty() ? other.late : late;
    } else {
        late = graded(*this) == graded(other) ? late && other.late : late || other.late;
    }
    packed.insert(other.packed);
}

} // namespace playbench
