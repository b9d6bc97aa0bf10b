#pragma once

#include "models/engine/exercises/nim/TowerNimExercise.h"
#include "models/engine/files/FileWalk.h"
#include "models/engine/grading/marks/MarkingScheme.h"
#include "tests/support/Players.h"

#include <archive.h>
#include <archive_entry.h>

namespace playbench::test {

using Files = QMap<QString, QByteArray>;

/// In the format that the suffix names. Content that starts with "->" makes a link.
inline QByteArray archiveOf(const char* suffix, const Files& files,
                            const char* password = nullptr) {
    QByteArray bytes(8 << 20, '\0');
    std::size_t used = 0;
    archive* zip = archive_write_new();
    archive_write_set_format_filter_by_ext(zip, suffix);
    archive_write_set_bytes_in_last_block(zip, 1);
    if (password != nullptr) {
        archive_write_set_options(zip, "zip:encryption=traditional");
        archive_write_set_passphrase(zip, password);
    }
    archive_write_open_memory(zip, bytes.data(), bytes.size(), &used);
    for (const auto& [path, content] : files.asKeyValueRange()) {
        archive_entry* entry = archive_entry_new();
        const bool link = content.startsWith("->");
        archive_entry_set_pathname(entry, path.toUtf8().constData());
        archive_entry_set_mode(entry, (link ? AE_IFLNK : AE_IFREG) | 0644);
        archive_entry_set_symlink(entry, link ? content.constData() + 2 : nullptr);
        archive_entry_set_size(entry, link ? 0 : content.size());
        archive_write_header(zip, entry);
        archive_write_data(zip, content.constData(), link ? 0 : content.size());
        archive_entry_free(entry);
    }
    archive_write_free(zip);
    return bytes.left(static_cast<qsizetype>(used));
}

inline QByteArray zipOf(const Files& files, const char* password = nullptr) {
    return archiveOf(".zip", files, password);
}

/// A right stack, with each first text replaced by the second.
inline QByteArray javaStack(const QList<std::pair<QByteArray, QByteArray>>& edits = {}) {
    QByteArray stack = readWholeFile(":/exercises/tower-nim/sample/PureStack.java");
    for (const auto& [before, after] : edits) {
        if (!stack.contains(before)) {
            throw std::logic_error("The stack has no " + before.toStdString());
        }
        stack.replace(before, after);
    }
    return stack;
}

inline Files projectOf(const QString& folder, const QByteArray& stack = javaStack(),
                       const QByteArray& player = javaPlayer()) {
    return {{folder + "PureStack.java", stack}, {folder + "TowerNimPlayer.java", player}};
}

inline Files operator+(Files files, const Files& more) {
    files.insert(more);
    return files;
}

/// Tower Nim's settings, with these parameters changed.
inline GradingSettings settingsWith(const QMap<QString, std::uint64_t>& parameters) {
    GradingSettings settings = MarkingScheme(towerNimExercise()).settings;
    settings.parameters.insert(parameters);
    return settings;
}

} // namespace playbench::test
