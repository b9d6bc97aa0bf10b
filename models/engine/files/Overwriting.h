#pragma once

#include <QList>
#include <QString>

namespace playbench {

/// A file or folder that a run reads or writes, with its description for error messages.
struct FileRole {
    QString path; ///< empty, or "-", for none
    QString role; ///< "the marking file"

    /// For an input folder, the files in it that are not read, and so may be replaced.
    QStringList passedOver = {};

    /// For an output, whether it must be outside every input folder, where the next run would
    /// mistake it for input.
    bool staysOutside = false;
};

/// Throws InputError when an output would replace an input, a file of an input folder, or another
/// output, by whatever name. An earlier CSV file or report of ours in such a folder may be
/// replaced.
void refuseOverwriting(const QList<FileRole>& outputs, const QList<FileRole>& inputs);

} // namespace playbench
