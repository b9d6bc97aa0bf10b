#include "models/engine/grading/export/FeedbackZip.h"

#include "models/engine/files/Archive.h"
#include "models/engine/grading/export/ReportLayout.h"
#include "models/engine/grading/export/TeamFiles.h"
#include "models/engine/text/Wording.h"

#include <QObject>
#include <QRegularExpression>

namespace playbench {
namespace {

struct FeedbackFile {
    QString path;
    QByteArray content;
    bool isPlain = false;
};

/// Returns the report in the upload's own file type, because Canvas shows it under the student's
/// file name. Returns nullopt if that type cannot hold a report.
std::optional<FeedbackFile> canvasFeedback(const QString& upload, const Report& report) {
    static const QRegularExpression page(R"(\.html?$)", QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression text(R"(\.(java|txt|md)$)",
                                         QRegularExpression::CaseInsensitiveOption);
    if (upload.contains(page)) {
        return FeedbackFile{upload, reportPage(report)};
    }
    if (upload.contains(text)) {
        return FeedbackFile{upload, reportPlainText(report), true};
    }
    const auto archive = isArchiveName(upload)
                             ? packArchive(upload, {{"feedback.html", reportPage(report)}})
                             : std::nullopt;
    return archive ? std::optional(FeedbackFile{upload, *archive}) : std::nullopt;
}

/// Names the report as Moodle named the upload: in a folder for each student, or with a flat name.
FeedbackFile moodleFeedback(const QString& upload, const UploadName& name, const Report& report) {
    const QString start = upload.section("_assignsubmission_", 0, 0) + "_assignsubmission_file";
    QString separator = "_";
    if (name.original.isEmpty()) {
        separator = upload.endsWith('_') ? "_/" : "/";
    }
    return {start + separator + "feedback.html", reportPage(report)};
}

NameHints hintsOf(const std::vector<Submission>& teams) {
    QStringList names;
    for (const Submission& team : teams) {
        for (const QString& upload : team.uploads) {
            names << upload.section('/', -1);
        }
    }
    return NameHints(names);
}

/// Returns each uploader's feedback file by id, or nullopt if none of their files can hold a
/// report.
QMap<QString, std::optional<FeedbackFile>> feedbackFor(const Submission& team, const Report& report,
                                                       const NameHints& hints) {
    using enum UploadName::Site;
    QMap<QString, std::optional<FeedbackFile>> files;
    for (const QString& path : team.uploads) {
        const QString upload = path.section('/', -1);
        const UploadName name(upload, hints);
        if (name.site == None || name.site == Blackboard) {
            continue;
        }
        if (std::optional<FeedbackFile>& chosen = files[name.userId]; !chosen || chosen->isPlain) {
            std::optional<FeedbackFile> file;
            if (name.site == Moodle) {
                file = moodleFeedback(upload, name, report);
            } else if (name.site == Canvas) {
                file = canvasFeedback(upload, report);
            }
            if (file && (!chosen || !file->isPlain)) {
                chosen = file;
            }
        }
    }
    return files;
}

} // namespace

FeedbackZip::FeedbackZip(const std::vector<Submission>& teams, const std::vector<Marks>& marks,
                         const MarkingScheme& marking, Audience audience) {
    const NameHints hints = hintsOf(teams);
    QMap<QString, QByteArray> entries;
    QStringList withoutFile;
    QStringList withoutSite;
    QStringList partners;
    for (QStringList names = fileNamesOf(teams); const Marks& team : marks) {
        const Report report = reportOf(team, marking, audience);
        const auto files = feedbackFor(team.submission, report, hints);
        if (const QString name = names.takeFirst(); files.isEmpty()) {
            entries[name + ".html"] = reportPage(report);
            withoutSite << team.submission.team;
        }
        for (const auto& [id, file] : files.asKeyValueRange()) {
            if (file) {
                entries[file->path] = file->content;
            } else {
                withoutFile << QObject::tr("%1 (id %2)").arg(team.submission.team, id);
            }
        }
        partners << team.partners;
    }
    bytes = packArchive("feedback.zip", entries).value();
    summary = QObject::tr("The feedback zip holds %1.").arg(countText(entries.size(), "report"));
    if (const auto open =
            std::ranges::count_if(marks, [](const Marks& team) { return !team.total(); });
        open > 0) {
        summary +=
            ' ' +
            QObject::tr("For %1, it says that there is no total yet.").arg(countText(open, "team"));
    }
    for (const auto& [people, sentence] :
         {std::pair{withoutFile,
                    QObject::tr("Canvas takes feedback only in place of a file such as a "
                                "zip or a .java. Attach a report by hand for: %1.")},
          {withoutSite,
           QObject::tr("These uploads are not named as Canvas or Moodle names them, so "
                       "no site will take their reports: %1.")},
          {partners, QObject::tr("A partner who did not upload sees the feedback only if the site "
                                 "has the team as a group: %1.")}}) {
        if (!people.isEmpty()) {
            warnings << sentence.arg(shortList(people, 8));
        }
    }
}

} // namespace playbench
