#pragma once

#include "models/engine/grading/intake/UploadName.h"
#include "models/engine/java/Upload.h"

#include <QMap>

#include <set>

namespace playbench {

inline constexpr qsizetype fingerprintLength = 12;

/// All that one person handed in; or, once people are put into rows, all that one team did.
struct Submission {
    QString team;

    /// The name was written as the exercise asks, and is not just the uploader's or the file's.
    bool isTeamNamed = false;

    /// Who uploaded it: each one's id at the course site, or else the path of the upload.
    QStringList people = {};
    QStringList students = {};
    QStringList userIds = {};
    QStringList uploads = {};

    /// Every upload with Java in it is late; or, where there is none, every upload.
    bool late = false;
    QSet<QString> lateFiles = {};

    /// Worth telling the team, but costing nothing: a wrong name, say.
    QStringList notes = {};

    /// For the instructor alone, since they name other teams.
    QStringList remarks = {};

    /// Why it can have no total until the instructor has looked. These too may name other teams.
    QStringList doubts = {};

    /// What could not be read.
    QStringList problems = {};

    /// The names of a few files that are not Java.
    QStringList others = {};

    /// Which of Exercise::alsoRequired it holds. Until it is identified, all its other files'
    /// names.
    QSet<QString> alsoHolds = {};

    /// Sources are kept compressed, so that a large class takes little memory.
    QMap<QString, QByteArray> packed = {};

    /// Its pictures and the like, as Upload::kept.
    QMap<QString, QString> kept = {};

    /// A fingerprint of each required file, whatever its spacing.
    std::set<QString> work = {};

    /// The same for every Java file, helpers too.
    std::set<QString> contents = {};

    /// What the names of all repositories start with, such as "lab3-". It is nobody's name.
    QString sharedPrefix = {};

    /// Differs whenever any of its Java does.
    QString fingerprint() const;

    QStringList members() const {
        return membersOf(team.mid(team.startsWith(sharedPrefix) ? sharedPrefix.size() : 0));
    }

    /// The course site that named its first upload.
    UploadName::Site site() const { return UploadName(uploads.value(0).section('/', -1)).site; }

    /// Takes over the sources and problems that the upload holds so far.
    void absorb(Upload& upload);
    std::vector<JavaSource> sources() const;

    /// Its pictures, as a program in that source finds them: each by its path from the source's
    /// folder, and by its name alone.
    QMap<QString, QByteArray> picturesFor(const JavaSource& source) const;

    /// Takes in another upload, by the same person or a partner.
    void merge(const Submission& other);

    /// Takes these of `uploads` to be late.
    void markLate(const QStringList& lateUploads);

    /// Whether any of these files came only in a late upload.
    bool isAnyLate(const QStringList& paths) const;
};

} // namespace playbench
