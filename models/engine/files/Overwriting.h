#pragma once

#include <QList>
#include <QString>

namespace playbench {

/// A file that a run reads or writes.
struct FileRole {
    QString path; ///< empty, or "-", for none
    QString role; ///< "the marking file"

    /// For a folder that is read: the files in it that are not part of the input.
    QStringList passedOver = {};

    /// For an output that the next run would take for a part of any input folder that holds it.
    bool staysOutside = false;
};

/// Throws InputError when an output would replace an input, a file of an input folder, or another
/// output, by whatever name. An earlier CSV file or report of ours in such a folder may be
/// replaced.
void refuseOverwriting(const QList<FileRole>& outputs, const QList<FileRole>& inputs);

} // namespace playbench
