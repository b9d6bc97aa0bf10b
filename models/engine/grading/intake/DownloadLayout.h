#pragma once

#include "models/engine/grading/Exercise.h"

/// Works out from file names alone how a download is divided into uploads.
namespace playbench {

/// Returns whether the path names a Java file, a class file or an archive.
bool isWorkFile(const QString& path);

/// Returns whether the folder is named as GitHub Classroom names a download, such as
/// "lab3-submissions". Each folder inside it is then one student's or one group's repository.
bool holdsRepositories(const QString& folder);

/// Returns the relative path of every file in a folder or an archive.
QStringList listFilesUnder(const QString& path);

/// Returns the path in clean, absolute form. Throws InputError if it does not exist.
QString existingAbsolutePath(const QString& path);

/// Returns the relative path of each upload in a folder or an archive. Returns nullopt if the path
/// is a single submission, or an archive that cannot be listed.
std::optional<QStringList> findUploadRoots(const Exercise& exercise, const QString& path);

/// Returns whether the path is laid out as one submission, and not as a collection of uploads.
bool isOneSubmission(const QString& path, const Exercise& exercise);

/// Returns whether the path is laid out as a collection of uploads, and has at least one.
bool holdsUploads(const QString& path, const Exercise& exercise);

/// Returns whether what look like many students' uploads are one person's labs: plain folders whose
/// Java files mostly have different names. Students mostly hand in files of the same name.
bool holdsOnePersonsLabs(const QString& path, const Exercise& exercise);

} // namespace playbench
