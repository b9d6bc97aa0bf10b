#pragma once

#include "models/engine/grading/marks/MarkingScheme.h"
#include "models/support/FileWatcher.h"

namespace playbench {

/// The marking file of the class that is open. It never saves over another program's edit.
class MarkingFile : public QObject {
    Q_OBJECT

public:
    using Edit = std::function<void(MarkingScheme&)>;

    MarkingFile();

    /// Empty when there is none.
    const QString& path() const { return m_path; }

    /// From now on this is the file, as it is on disk. It need not exist yet.
    void follow(const QString& path);

    /// Follows no file, and forgets the unsaved edits. Their recovery copy stays.
    void close();

    /// Reads and follows a file, with any edits that could not be saved in it. Throws InputError.
    MarkingScheme open(const QString& path, const std::shared_ptr<const Exercise>& exercise);

    /// Both throw std::runtime_error.
    void save(const MarkingScheme& marking);
    void saveAs(const QString& path, const MarkingScheme& marking);

    /// Keeps an edit until a save succeeds.
    void keepUntilSaved(Edit edit) { m_unsaved.push_back(std::move(edit)); }
    bool hasUnsavedEdits() const { return !m_unsaved.empty(); }

    /// For when a save has failed: writes the marking to a recovery copy, which is removed once a
    /// save succeeds. `newPath` is used unless there is a copy already.
    void writeRecoveryCopy(const QString& newPath, const MarkingScheme& marking);
    const QString& recoveryPath() const { return m_recoveryPath; }

    /// Whether the copy holds every unsaved edit.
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
