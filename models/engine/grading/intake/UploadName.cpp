#include "models/engine/grading/intake/UploadName.h"

#include "models/engine/files/FileWalk.h"

#include <QRegularExpression>

#include <cmath>

namespace playbench {
namespace {

/// Matches <assignment>_<username>_attempt_<time>_<original name>, or a receipt that ends in .txt.
QRegularExpressionMatch matchBlackboard(const QString& name) {
    static const QRegularExpression form(R"(^(.+_.+?)_attempt_\d{4}(?:-\d\d){5}(?:_(.+)|\.txt)$)");
    return form.match(name);
}

/// Returns each way to parse <name>_[LATE_]<user id>_<file id>_<original name>. Both names may hold
/// numbers and underscores of their own.
QList<QRegularExpressionMatch> canvasReadings(const QString& name) {
    static const QRegularExpression ids(R"(_(LATE_|late_)?(\d+)_(?=(\d+)_(.+)$))");
    QList<QRegularExpressionMatch> readings;
    for (auto match = ids.match(name, 1); match.hasMatch();
         match = ids.match(name, match.capturedStart() + 1)) {
        if (match.hasCaptured(1)) {
            return {match};
        }
        readings << match;
    }
    return readings;
}

double fileIdOf(const QRegularExpressionMatch& reading) {
    return reading.captured(3).toDouble();
}

} // namespace

NameHints::NameHints(const QStringList& names) {
    QList<double> fileIds;
    QStringList heads;
    for (const QString& name : names) {
        if (const auto match = matchBlackboard(name); match.hasMatch()) {
            heads << match.captured(1);
        } else if (const auto readings = canvasReadings(name); readings.size() == 1) {
            fileIds << fileIdOf(readings.front());
        }
    }
    std::ranges::sort(fileIds);
    canvasFileId = fileIds.value(fileIds.size() / 2);

    heads.sort();
    if (!heads.isEmpty()) {
        const auto differs = std::ranges::mismatch(heads.front(), heads.back()).in1;
        const QString common = heads.front().left(differs - heads.front().begin());
        blackboardAssignment = common.left(common.lastIndexOf('_') + 1);
    }
}

UploadName::UploadName(const QString& fileName, const NameHints& hints) : original(fileName) {
    if (!readMoodle(fileName) && !readBlackboard(fileName, hints)) {
        readCanvas(fileName, hints);
    }
}

QString UploadName::withoutCopyNumber() const {
    static const QRegularExpression copyNumber(
        R"((-[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}|-\d+| ?\(\d+\))+(?=(\.tar)?(\.\w+)?$))");
    return QString(original).remove(copyNumber);
}

QString UploadName::team(const QString& uploadName) const {
    if (uploadName.isEmpty()) {
        return {};
    }
    static const QRegularExpression number(R"((\d+)$)");
    const QString ending = QRegularExpression::escape(uploadName).replace(number, " ?\\1");
    const QRegularExpression form("^(.+?)[ _-]?" + ending + '$',
                                  QRegularExpression::CaseInsensitiveOption);
    const QString name =
        form.match(withoutArchiveSuffix(withoutArchiveSuffix(withoutCopyNumber()))).captured(1);
    // A name copied from the handout tells nothing.
    static const QStringList placeholders{"team",     "<team>",   "teamname",
                                          "username", "yourname", "my"};
    return placeholders.contains(name, Qt::CaseInsensitive) ? QString() : name;
}

/// Parses <name>_<participant id>_assignsubmission_file, as a folder or before a file's own name. A
/// group has its own name and id there. The default group has no id, and gets 0.
bool UploadName::readMoodle(const QString& name) {
    static const QRegularExpression form(
        R"(^(.+?)(?:_(\d+))?_assignsubmission_(?:file|onlinetext|comments)_?(.*)$)");
    const QRegularExpressionMatch match = form.match(name);
    if (match.hasMatch()) {
        site = Site::Moodle;
        student = match.captured(1);
        userId = match.hasCaptured(2) ? match.captured(2) : "0";
        original = match.captured(3);
    }
    return match.hasMatch();
}

bool UploadName::readBlackboard(const QString& name, const NameHints& hints) {
    const QRegularExpressionMatch match = matchBlackboard(name);
    if (match.hasMatch()) {
        site = Site::Blackboard;
        const QString head = match.captured(1);
        student = userId = hints.blackboardAssignment.isEmpty()
                               ? head.section('_', -1)
                               : head.mid(hints.blackboardAssignment.size());
        original = match.captured(2);
    }
    return match.hasMatch();
}

void UploadName::readCanvas(const QString& name, const NameHints& hints) {
    static const QRegularExpression anonymous(
        R"(^(LATE_)?(anon_([[:alnum:]]+))_(?:\d+_(.+)|((?:text|link)\.html))$)");
    static const QRegularExpression entry(R"(^(.+?)_(LATE_|late_)?(\d+)_((?:text|link)\.html)$)");
    if (const auto hidden = anonymous.match(name); hidden.hasMatch()) {
        site = hidden.hasCaptured(5) ? Site::CanvasEntry : Site::Canvas;
        late = hidden.hasCaptured(1);
        student = hidden.captured(2);
        userId = hidden.captured(3);
        original = hidden.captured(4) + hidden.captured(5);
    } else if (const auto typed = entry.match(name); typed.hasMatch()) {
        site = Site::CanvasEntry;
        student = typed.captured(1);
        late = typed.hasCaptured(2);
        userId = typed.captured(3);
        original = typed.captured(4);
    } else if (const auto readings = canvasReadings(name); !readings.isEmpty()) {
        // With no other name to go by, the file's id is the largest number.
        const auto distance = [&](const QRegularExpressionMatch& reading) {
            return hints.canvasFileId > 0
                       ? std::abs(std::log((fileIdOf(reading) + 1) / hints.canvasFileId))
                       : -fileIdOf(reading);
        };
        const QRegularExpressionMatch best = std::ranges::min(readings, {}, distance);
        site = Site::Canvas;
        student = name.left(best.capturedStart());
        late = best.hasCaptured(1);
        userId = best.captured(2);
        original = best.captured(4);
    }
}

QStringList membersOf(const QString& team) {
    static const QRegularExpression joint(R"((?<=.)And(?=\p{Lu}))");
    return team.split(joint);
}

QStringList wordsOfName(const QString& name) {
    static const QRegularExpression gap(R"([\s,-]+)");
    return name.split(gap, Qt::SkipEmptyParts);
}

QString lettersOf(const QString& name) {
    return name.normalized(QString::NormalizationForm_D).toCaseFolded().removeIf([](QChar letter) {
        return !letter.isLetter();
    });
}

} // namespace playbench
