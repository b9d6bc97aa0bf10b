#pragma once

#include "models/engine/exercises/ExerciseList.h"
#include "models/engine/grading/GradingSession.h"
#include "models/grading/KnownMarkings.h"
#include "models/grading/MarkingFile.h"
#include "models/grading/StudentListFile.h"
#include "models/support/SandboxChoice.h"
#include "models/support/UndoHistory.h"

#include <QTimer>

namespace playbench {

/// The Grade page's model: a GradingSession with its marking file, class list and undo history.
/// Marks are added as background grading finishes. TeamTableModel shows them as a table.
class GradebookModel : public QObject {
    Q_OBJECT

public:
    explicit GradebookModel(std::shared_ptr<const Exercise> exercise, SandboxChoice sandbox = {});

    /// Reads a download of submissions in the background, with the exercise and marking file last
    /// used for it. A new download's exercise is detected. Runs none of the students' code.
    void open(const QString& path);

    /// Opens the exercise's sample submissions, which exist only in memory.
    void openSample();

    /// Reads the download again for another exercise, which has its own marking file.
    void chooseExercise(const ExerciseChoice& choice);

    /// Opens a marking file, and reports any failure through notice(). If another program changes
    /// the file, it is reloaded, and never overwritten before that.
    void openMarking(const QString& path);

    /// Saves the marking, with these settings, to a new file. Reports any failure through notice().
    void saveMarkingAs(const QString& path, const GradingSettings& settings);

    /// Tries again to save any unsaved decisions. Returns true if none remain unsaved.
    bool saveDecisions();

    /// Returns whether every unsaved decision is in a recovery copy, which offer() returns when the
    /// download is next opened. While this is false, no other download, exercise or marking opens.
    bool hasRecoveryCopy() const { return m_file.isRecoverable(); }

    /// Returns a marking to offer the instructor: a recovery copy, or the marking of an earlier
    /// download from the same students if this one has no decisions. Otherwise returns nullopt.
    std::optional<EarlierMarking> offer() const { return m_offer; }

    /// Accepts or declines the marking from offer(), which must have a value.
    void answerOffer(bool accepted);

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

    /// Throws InputError if writing any of `outputs` would overwrite an input, such as the
    /// download.
    void refuseToOverwrite(const QList<FileRole>& outputs) const;

    /// Reads the download again, and grades whatever has changed.
    void grade(const GradingSettings& settings);
    void stop();

    /// Returns the command line that gives the same marks as grade(). Throws InputError for the
    /// sample class, or if the marking cannot be saved.
    QString gradeCommand(const GradingSettings& settings);

    /// Records that the export at `path` replaced the course site's marks, so that gradeCommand()
    /// does too. An empty path, or any change of the class list, clears this.
    void setReplacingExport(const QString& path) { m_replacingExport = path; }

    /// Saves the marking, and returns the command-line arguments that name the download and the
    /// marking file. Throws InputError for the sample class, or if the marking cannot be saved.
    QStringList arguments();

    bool isBusy() const { return m_session.isBusy(); }
    bool isSample() const { return m_path.isEmpty(); }
    /// Returns which exercise the submissions are graded as.
    const ExerciseChoice& choice() const { return m_choice; }
    const QString& path() const { return m_path; }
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
    QStringList warnings() const { return m_session.warnings(); }

    /// Returns the latest error message, or an empty string.
    const QString& notice() const { return m_notice; }

signals:
    void changed();
    void markingLoaded();
    void teamsRead();

private:
    /// Saves any unsaved decisions. Returns false, and sets the notice, if closing the marking
    /// would lose some.
    bool mayLeaveMarking();

    /// Resets the session, the marking file and the undo history for the download at `path`.
    void begin(const QString& path);

    /// Starts reading the submissions in the background, and grading them if `goal` says so.
    void read(GradingSession::Goal goal = GradingSession::Goal::Rows);
    void poll();
    void finishReading();

    /// Loads the marking file for the current download and exercise, or watches its path if it is
    /// missing.
    void attachMarking();

    bool loadMarking(const QString& path);
    void saveEdit(const MarkingFile::Edit& change, bool mustGradeAgain);
    void saveMarking(const QString& newPath = {});

    /// Runs `act`, and returns whether it succeeded. An exception's message becomes the notice.
    bool attempt(const std::function<void()>& act);

    QString m_path; // empty for the sample
    SandboxChoice m_sandbox;
    MarkingFile m_file;
    ExerciseChoice m_choice;
    QString m_namedMarking;    // opened by the user, and waiting for its exercise or its class
    bool m_isAttached = false; // marking() is for the chosen exercise
    GradingSession m_session;
    QTimer m_pollTimer;
    StudentListFile m_studentList;
    QString m_replacingExport;
    std::optional<EarlierMarking> m_offer;
    UndoHistory m_history;
    QString m_notice;
};

} // namespace playbench
