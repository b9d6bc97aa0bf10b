#pragma once

#include "models/engine/grading/intake/UploadName.h"
#include "models/engine/java/Upload.h"

#include <QMap>

#include <set>

namespace playbench {

/// How many characters are kept of the hash that identifies submitted code.
inline constexpr qsizetype fingerprintLength = 12;

/// Everything that one person handed in or, once people are grouped into rows, that one team did.
struct Submission {
    QString team;

    /// Whether `team` was written as the exercise asks, and is not just the uploader's or file's
    /// name.
    bool isTeamNamed = false;

    /// A key for each uploader: their id at the course site, or else the path of their upload.
    QStringList people = {};
    QStringList students = {}; ///< the uploaders' names, as the course site gives them
    QStringList userIds = {};
    QStringList uploads = {};

    /// Whether every upload with Java in it is late. If none has Java, whether every upload is.
    bool late = false;
    QSet<QString> lateFiles = {};

    /// Messages for the team that cost no points, such as a wrongly named zip.
    QStringList notes = {};

    /// Messages for the instructor only, since they name other teams.
    QStringList remarks = {};

    /// Reasons why there is no total until the instructor has looked. They may name other teams.
    QStringList doubts = {};

    /// Messages about the files that could not be read.
    QStringList problems = {};

    /// The names of a few files that are not Java.
    QStringList others = {};

    /// The files of Exercise::alsoRequired that were handed in. While the upload is still being
    /// read, it holds the names of all non-Java files.
    QSet<QString> extraFiles = {};

    /// The Java sources by path, compressed with qCompress to save memory.
    QMap<QString, QByteArray> packed = {};

    /// The kept non-Java files, such as pictures: each path maps to a key for storedFile().
    QMap<QString, QString> kept = {};

    /// A hash of each required Java file, ignoring differences in whitespace.
    std::set<QString> work = {};

    /// A hash of every Java file, including helpers, ignoring differences in whitespace.
    std::set<QString> contents = {};

    /// The prefix that all repositories' names share, such as "lab3-". It is not part of a name.
    QString sharedPrefix = {};

    /// Returns a short hash of all the Java files in the submission.
    QString fingerprint() const;

    /// Returns the people's names that make up the team's name.
    QStringList members() const {
        return membersOf(team.mid(team.startsWith(sharedPrefix) ? sharedPrefix.size() : 0));
    }

    /// Returns the course site that the first upload came from, judging by its name.
    UploadName::Site site() const { return UploadName(uploads.value(0).section('/', -1)).site; }

    /// Moves the sources and kept files read so far out of the upload, and copies its problems.
    void takeFilesFrom(Upload& upload);
    std::vector<JavaSource> sources() const;

    /// Returns the pictures, keyed both by their path from the source's folder and by their name.
    QMap<QString, QByteArray> picturesFor(const JavaSource& source) const;

    /// Merges in another submission by the same person or a partner.
    void merge(const Submission& other);

    /// Marks these entries of `uploads`, and the files in them, as late.
    void markLate(const QStringList& lateUploads);

    /// Returns whether any of these files came only in a late upload.
    bool isAnyLate(const QStringList& paths) const;
};

} // namespace playbench
