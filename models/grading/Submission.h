#pragma once

#include "models/programs/Upload.h"

#include <QMap>

namespace playbench {

/// What a file's name tells. Canvas writes <student>_[LATE_]<userid>_<fileid>_<original name>.
struct UploadName {
    explicit UploadName(const QString& fileName);

    QString student; ///< empty unless the name is Canvas's
    QString userId;
    bool late = false;
    QString original; ///< without any "-1" or " (1)" that a second upload gained
    QString team;     ///< empty unless the original is <team>Project3, with or without .zip
};

/// All that one team handed in, by one partner or by several.
struct Submission {
    QString team;
    QStringList students = {};
    QStringList userIds = {};
    bool late = false;
    QStringList uploads = {};

    /// Worth telling the team, but costing nothing: a wrong name, say.
    QStringList notes = {};

    /// What could not be read.
    QStringList problems = {};

    /// The names of a few files that are not Java.
    QStringList others = {};

    /// Sources are kept compressed, so that a large class takes little memory.
    QMap<QString, QByteArray> packed = {};

    /// "OtterAndWren" has Otter and Wren.
    QStringList members() const;

    /// Takes over the sources and problems that the upload holds so far.
    void absorb(Upload& upload);
    Upload unpack() const;

    /// Takes in a partner's upload.
    void merge(const Submission& other);
};

} // namespace playbench
