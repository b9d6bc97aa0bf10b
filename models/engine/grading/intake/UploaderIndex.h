#pragma once

#include "models/engine/grading/intake/StudentList.h"
#include "models/engine/grading/intake/Submission.h"

#include <QHash>

namespace playbench {

/// Finds the students on the class list whom an upload is from: by its id, or for a Moodle group
/// by the group's name. A group's id is no student's, even when the numbers are equal.
class UploaderIndex {
public:
    /// The list must outlive this. Throws InputError for a download from another site, or with
    /// Canvas's anonymous ids.
    UploaderIndex(const StudentList& list, const std::vector<Submission>& teams);

    /// The student or Moodle group that an upload is from.
    struct Uploader {
        QList<std::size_t> students = {}; ///< class list indexes; empty if not on the list
        QString name = {};                ///< the name in Moodle's download
        QStringList uploads = {};         ///< the uploads' paths, only for Moodle
        bool hasOtherName = false;        ///< the id is on the list under a different name
        bool isAmbiguous = false;         ///< several groups have this name
    };

    /// Looks up the uploader with this id, which is one of Submission::userIds.
    Uploader find(const QString& id) const;

private:
    enum class Likeness { Different, Similar, Same };

    void addUpload(const QString& path);
    /// Finds the class list's column of Moodle group names, and each group's students.
    void findGroups();
    /// Compares a name from the download with this student's name on the class list.
    Likeness likenessOf(const QString& name, std::size_t student) const;

    const StudentList& m_list;
    QHash<QString, Uploader> m_moodleUploads; // by id
    QHash<QString, int> m_uploadsOfName;      // by moodleFolderName(), as is m_groups
    QHash<QString, QList<std::size_t>> m_groups;
    qsizetype m_groupColumn = -1;
    bool m_mostNamesAgree = false;
};

} // namespace playbench
