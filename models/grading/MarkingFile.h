#pragma once

#include "models/engine/files/Overwriting.h"
#include "models/engine/grading/GradingSession.h"
#include "models/grading/MarkingOnDisk.h"
#include "models/support/FileWatcher.h"
#include "models/support/TaskQueue.h"

namespace playbench {

/// Keeps a session's marking in its file. It reads and writes in the background, in the order of
/// the calls. It reloads the file when another program edits it, and never overwrites that edit.
class MarkingFile : public QObject {
    Q_OBJECT

public:
    using Edit = std::function<void(MarkingScheme&)>;

    explicit MarkingFile(GradingSession& session);

    /// Returns the marking file's path, or an empty string if none is open.
    const QString& path() const { return m_file.path; }
    const QString& recoveryPath() const { return m_file.recoveryPath; }

    /// Returns the path of the download that the marking is for. It is empty for the sample class.
    const QString& download() const { return m_download; }

    /// Returns why the last load or save failed, or an empty string.
    const QString& problem() const { return m_problem; }
    void clearProblem() { m_problem.clear(); }

    /// Returns why the download's saved decisions are not in the marking, or an empty string. It
    /// lasts until another marking or download is opened.
    const QString& whyLeftOut() const { return m_whyLeftOut; }

    /// Returns the queue of reads and writes, which the Grade page uses for its other files too.
    TaskQueue& tasks() { return m_tasks; }

    /// Saves the marking, unless its file has not been looked for yet or the class is the sample.
    void save();

    /// Saves the marking to `newPath`, which becomes the current file. `inputs` lists the files
    /// that it must not replace, and is called in the background.
    void saveAs(const QString& newPath, const std::function<QList<FileRole>()>& inputs);

    /// Saves an edit that the session has made. Until that succeeds, the edit is made again on each
    /// reload.
    void saveEdit(Edit edit);

    /// Tries again to save any unsaved edits.
    void retrySaving();

    bool hasUnsavedEdits() const;

    /// Returns whether a recovery copy holds every unsaved edit.
    bool isRecoverable() const { return m_editsInCopy == m_unsaved.size(); }

    /// Adds a task that may change to another file. It runs after every save. If an edit is made
    /// while it works, its result is dropped, and it starts again once that edit is saved.
    void afterSaving(const TaskQueue::Start& start);

    /// Returns false, and sets problem(), if changing to another file would lose an edit.
    bool mayLeave();

    /// Forgets the file and the unsaved edits, whose recovery copy stays on disk. The next file is
    /// for `download`. Call it only from afterSaving().
    void close(const QString& download);

    /// Opens the file at `namedPath`, or else the download's own. A missing file is made by the
    /// first save. Does nothing if a file has been opened since close().
    void attach(const QString& namedPath);

    /// Returns whether the session has the download's own marking yet. Until then it is blank.
    bool isAttached() const { return m_isAttached; }

    /// Changes to a file that has been read, and returns whether that succeeded. Call it only from
    /// afterSaving().
    bool open(const LoadedMarking& read);

signals:
    /// Emitted when a load has ended, or a save has changed problem().
    void changed();
    void loaded();
    void savedAs();

    /// Emitted when a download's marking gets another file, which may not exist yet.
    void pathChanged(const QString& path);

private:
    using Write = std::function<void(MarkingOnDisk&, const MarkingScheme&)>;

    /// Returns the work that saves the present marking by `write`, or else makes a recovery copy.
    TaskQueue::Work saving(const Write& write, const TaskQueue::Finish& onSuccess = [] {});

    /// Gives the session a marking that was read, with the unsaved edits made again.
    bool take(const LoadedMarking& read);
    void follow(const MarkingOnDisk& file);
    void reloadIfChanged();
    void forgetEdits();
    bool hasWaitingSave() const { return m_isSaveWaiting || m_waitingSaveAs > 0; }

    GradingSession& m_session;
    QString m_download;
    MarkingOnDisk m_file;
    QString m_problem;
    QString m_whyLeftOut;
    std::vector<Edit> m_unsaved;
    std::size_t m_editsInCopy = 0;
    bool m_isAttached = false;
    bool m_isSaveWaiting = false;
    int m_waitingSaveAs = 0;
    std::uint64_t m_closings = 0; ///< lets a waiting attach() see that its download has gone
    FileWatcher m_watcher;
    TaskQueue m_tasks;
};

} // namespace playbench
