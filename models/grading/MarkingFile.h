#pragma once

#include "models/engine/grading/marks/MarkingScheme.h"
#include "models/support/FileWatcher.h"

namespace playbench {

/// Reads, watches and saves the open marking file. It never overwrites another program's edit.
class MarkingFile : public QObject {
    Q_OBJECT

public:
    using Edit = std::function<void(MarkingScheme&)>;

    MarkingFile();

    /// Returns the marking file's path, or an empty string if none is open.
    const QString& path() const { return m_path; }

    /// Makes `path` the current file, records its contents and watches it. The file need not exist
    /// yet.
    void follow(const QString& path);

    /// Stops watching the file, and discards the unsaved edits. Their recovery copy stays on disk.
    void close();

    /// Reads and watches a file. Returns its marking, with any unsaved edits to that file applied
    /// again. Throws InputError.
    MarkingScheme open(const QString& path, const std::shared_ptr<const Exercise>& exercise);

    /// Writes the marking to the current file. Throws std::runtime_error if there is none, another
    /// program has changed it, or writing fails.
    void save(const MarkingScheme& marking);

    /// Writes the marking to `path`, which becomes the current file. Throws std::runtime_error.
    void saveAs(const QString& path, const MarkingScheme& marking);

    /// Keeps an edit until a save succeeds, so that open() can apply it again after a reload.
    void keepUntilSaved(Edit edit) { m_unsaved.push_back(std::move(edit)); }
    bool hasUnsavedEdits() const { return !m_unsaved.empty(); }

    /// Writes the marking to a recovery copy after a failed save. The next successful save removes
    /// the copy. `newPath` is used only if there is no copy yet.
    void writeRecoveryCopy(const QString& newPath, const MarkingScheme& marking);
    const QString& recoveryPath() const { return m_recoveryPath; }

    /// Returns whether the recovery copy holds every unsaved edit.
    bool isRecoverable() const { return m_editsInCopy == m_unsaved.size(); }

signals:
    void editedElsewhere();

private:
    void forgetEdits();
    bool differsOnDisk() const;

    QString m_path;
    QByteArray m_onDisk; // as last read or written here
    std::vector<Edit> m_unsaved;
    QString m_recoveryPath;
    std::size_t m_editsInCopy = 0;
    FileWatcher m_watcher;
};

} // namespace playbench
