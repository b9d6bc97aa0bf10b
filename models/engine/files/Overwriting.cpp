#include "models/engine/files/Overwriting.h"

#include "models/engine/text/RulesText.h"
#include "models/platform/Platform.h"
#include "rules/text/InputError.h"

#include <QDir>

#include <filesystem>

namespace playbench {
namespace {

/// Resolves the links in a path, as far as it exists. Use the result to compare, not to open.
QString realPath(const QString& path) {
    // Writing follows a link to a file that is not there yet, but weakly_canonical does not.
    constexpr int mostLinks = 40;
    QFileInfo target(path);
    for (int links = 0; links < mostLinks && target.isSymbolicLink() && !target.exists(); ++links) {
        target.setFile(target.symLinkTarget());
    }
    std::error_code error;
    const auto absolute = target.filesystemAbsoluteFilePath();
    const auto real = std::filesystem::weakly_canonical(absolute, error);
    const QString found = QFileInfo(error ? absolute : real).filePath();
    return platform::conventions().fileNames == Qt::CaseSensitive ? found : found.toCaseFolded();
}

bool isOurOwnOutput(const QString& path) {
    QFile file(path);
    const QByteArray start = file.open(QIODevice::ReadOnly) ? file.read(100) : QByteArray();
    return start.startsWith("team,members,") || start.startsWith("rank,name,") ||
           start.startsWith("left,right,") ||
           start.startsWith("<!DOCTYPE html>\n<html lang='en'><head><meta charset='utf-8'>");
}

/// Returns whether writing could replace a file. A device or a pipe is never replaced.
bool isReplaceable(const FileRole& file) {
    const QFileInfo info(file.path);
    return !file.path.isEmpty() && file.path != "-" && (!info.exists() || info.isFile());
}

} // namespace

void refuseOverwriting(const QList<FileRole>& outputs, const QList<FileRole>& inputs) {
    QMap<QString, FileRole> read;
    for (const FileRole& input : inputs) {
        if (!input.path.isEmpty()) {
            read[realPath(input.path)] = input;
        }
    }
    QMap<QString, FileRole> claimed = read;
    for (const FileRole& output : outputs) {
        if (!isReplaceable(output)) {
            continue;
        }
        const auto refuseReplacing = [&](const QString& what) {
            throw inputError(QString("Writing %1 to '%2' would replace %3. Choose another name.")
                                 .arg(output.role, output.path, what));
        };
        const QString path = realPath(output.path);
        const bool isUsersFile = QFileInfo::exists(output.path) && !isOurOwnOutput(output.path);
        for (const auto& [folder, input] : read.asKeyValueRange()) {
            if (!path.startsWith(folder + '/')) {
                continue;
            }
            if (output.staysOutside) {
                throw inputError(
                    QString("Writing %1 to '%2' would add to %3. Choose a place outside it.")
                        .arg(output.role, output.path, input.role));
            }
            if (isUsersFile && !input.passedOver.contains(path.mid(folder.size() + 1),
                                                          platform::conventions().fileNames)) {
                refuseReplacing("a file of " + input.role);
            }
        }
        if (claimed.contains(path)) {
            refuseReplacing(claimed[path].role);
        }
        // One output cannot be a file where another needs a folder.
        if (const auto inside = claimed.lowerBound(path + '/');
            inside != claimed.end() && inside.key().startsWith(path + '/')) {
            refuseReplacing("the folder of " + inside->role);
        }
        claimed[path] = output;
    }
}

} // namespace playbench
