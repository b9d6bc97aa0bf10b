#pragma once

#include "models/engine/exercises/ExerciseList.h"
#include "models/engine/grading/GradingSession.h"
#include "models/grading/MarkingOffer.h"
#include "models/grading/StudentListFile.h"
#include "models/support/SandboxChoice.h"
#include "models/support/UndoHistory.h"

#include <QTimer>

namespace playbench {

/// The Grade page's model: a GradingSession with its marking file, class list and undo history.
/// Marks are added as background grading finishes. TeamTableModel shows them as a table.
/// Every function that reads or writes a file may finish after it returns, in file().tasks().
/// A view waits for those after it changes the download, the exercise or the marking file.
class GradebookModel : public QObject {
    Q_OBJECT

public:
    explicit GradebookModel(std::shared_ptr<const Exercise> exercise, SandboxChoice sandbox = {});

    /// Finishes any save that is under way.
    ~GradebookModel() override;

    /// Reads a download of submissions in the background, with the exercise and marking file last
    /// used for it. A new download's exercise is detected. Runs none of the students' code.
    void open(const QString& path);

    /// Opens the exercise's sample submissions, which exist only in memory.
    void openSample();

    /// Reads the download again for another exercise, which has its own marking file.
    void chooseExercise(const ExerciseChoice& choice);

    /// Opens a marking file, and reports any failure through notice().
    void openMarking(const QString& path);

    /// Saves the marking, with these settings, to a new file. Reports any failure through notice().
    void saveMarkingAs(const QString& path, const GradingSettings& settings);

    /// Returns the marking file. While it has decisions that are neither saved nor in a recovery
    /// copy, no other download, exercise or marking opens.
    MarkingFile& file() { return m_file; }

    MarkingOffer& offer() { return m_offer; }

    /// Applies an undoable change to the instructor's decisions, and saves it. Grades again only if
    /// it changes which files count or who is in which row. If `change` throws, nothing changes.
    void edit(const MarkingFile::Edit& change);

    /// Replaces one team's decisions through edit().
    void decide(const QString& team, const Decisions& decisions);

    /// Records that the instructor's decisions on this row still apply to the team's current work.
    void confirm(std::size_t row);

    bool canUndo() const { return m_history.canUndo(); }
    bool canRedo() const { return m_history.canRedo(); }
    void undo();
    void redo();

    /// Returns a function that lists the files that no output may replace, such as the download.
    /// It uses the disk, so call it in the background.
    std::function<QList<FileRole>()> inputs() const;

    /// Reads the download again, and grades whatever has changed.
    void grade(const GradingSettings& settings);
    void stop();

    /// Returns the command line that gives the same marks as grade(). It throws as arguments()
    /// does.
    QString gradeCommand(const GradingSettings& settings) const;

    /// Records that the export at `path` replaced the course site's marks, so that gradeCommand()
    /// does too. An empty path, or any change of the class list, clears this.
    void setReplacingExport(const QString& path) { m_replacingExport = path; }

    /// Returns the command-line arguments that name the download and the marking file. Let
    /// file().save() finish first. Throws InputError for the sample class, or if that save failed.
    QStringList arguments() const;

    /// Returns whether the download is being read or graded.
    bool isBusy() const;
    bool isSample() const { return path().isEmpty(); }
    /// Returns which exercise the submissions are graded as.
    const ExerciseChoice& choice() const { return m_choice; }
    const QString& path() const { return m_file.download(); }
    /// Returns the marking scheme, with the instructor's decisions.
    const MarkingScheme& marking() const { return m_session.marking(); }
    const std::vector<Submission>& submissions() const { return m_session.rows(); }

    /// Returns the files of the download that were skipped.
    const QStringList& passedOver() const { return m_session.found().download.passedOver; }

    StudentListFile& studentList() { return m_studentList; }

    /// Returns why the class list could not be read or does not fit the download, or an empty
    /// string.
    QString studentListProblem() const;

    /// Returns the matching of listed students to rows, or nullopt without a class list that fits.
    const std::optional<StudentMatch>& match() const { return m_session.match(); }

    /// Returns the marks of the teams graded so far, which are the first rows of submissions().
    const std::vector<Marks>& marks() const { return m_session.marks(); }

    /// Returns "Sample class", or the download's file name, shortened if it is long.
    QString title() const;

    /// Returns warnings about mismatches between the marking file and the download.
    QStringList warnings() const;

    /// Returns what went wrong with the marking file or the download, or an empty string.
    QString notice() const;

signals:
    void changed();
    void markingLoaded();
    void teamsRead();

private:
    /// Saves any unsaved decisions, and then calls `leave`, unless that would lose some.
    void leaveMarking(const TaskQueue::Finish& leave);

    /// Resets the session, the marking file and the undo history for the download at `path`.
    void begin(const QString& path);

    /// Starts reading the submissions in the background, and grading them if `goal` says so.
    void read(GradingSession::Goal goal = GradingSession::Goal::Rows);
    void poll();

    /// Returns whether the open marking is for the exercise that reading found.
    bool hasMarkingForFound() const;

    /// Opens the marking for the exercise that reading found, if need be, and then calls arrange().
    void finishReading();
    void changeExercise();

    /// Shows the teams that were read, and starts looking for a marking to offer.
    void arrange();

    void acceptOffer(const EarlierMarking& offer, const LoadedMarking& read);
    void saveEdit(const MarkingFile::Edit& change, bool mustGradeAgain);
    void setSettings(const GradingSettings& settings);

    SandboxChoice m_sandbox;
    ExerciseChoice m_choice;
    QString m_namedMarking; // opened by the user, and waiting for its exercise or its class
    GradingSession m_session;
    std::uint64_t m_readings = 0; // lets a waiting task see that its reading has been replaced
    MarkingFile m_file{m_session};
    QTimer m_pollTimer;
    StudentListFile m_studentList{m_file.tasks()};
    QString m_replacingExport;
    MarkingOffer m_offer{m_file, m_session};
    UndoHistory m_history;
};

} // namespace playbench
