#pragma once

#include "models/engine/exercises/ExerciseList.h"
#include "models/engine/grading/GradingSession.h"
#include "models/grading/StudentListFile.h"
#include "models/grading/KnownMarkings.h"
#include "models/grading/MarkingFile.h"
#include "models/support/SandboxChoice.h"
#include "models/support/UndoHistory.h"

#include <QTimer>

namespace playbench {

/// The Grade page's GradingSession, with its marking file, its class list and undo. The marks fill
/// in as the work finishes. TeamTableModel shows it as a table.
class GradebookModel : public QObject {
    Q_OBJECT

public:
    explicit GradebookModel(std::shared_ptr<const Exercise> exercise, SandboxChoice sandbox = {});

    /// Reads the download in the background, with the exercise and the marking last used for it. A
    /// new one's exercise is recognised. It runs none of the students' code.
    void open(const QString& path);

    /// The exercise's sample class, which exists only in memory.
    void openSample();

    /// Reads the class again for another exercise, which has a marking of its own.
    void chooseExercise(const ExerciseChoice& choice);

    /// These report a failure through notice(). A marking file is read again when another program
    /// changes it, and is never saved over before that.
    void openMarking(const QString& path);
    void saveMarkingAs(const QString& path, const GradingSettings& settings);

    /// Tries again to save any decisions that could not be saved. Returns whether none is left.
    bool saveDecisions();

    /// Whether unsaved decisions are in a recovery copy, which offer() gives when the class is next
    /// opened. While they are not, no other class, exercise or marking is opened.
    bool hasRecoveryCopy() const { return m_file.isRecoverable(); }

    /// A recovery copy; or the marking of an earlier download of this class, while this one has no
    /// decisions.
    std::optional<EarlierMarking> offer() const { return m_offer; }
    void answerOffer(bool accepted);

    /// Changes what the instructor has decided, and saves it. It grades again only when other
    /// files count, or people change rows. Whatever `change` throws leaves all as it was.
    void edit(const MarkingFile::Edit& change);
    void decide(const QString& team, const Decisions& decisions);

    /// Says that the decisions on this row hold for its work as it is now.
    void confirm(std::size_t row);

    bool canUndo() const { return m_history.canUndo(); }
    bool canRedo() const { return m_history.canRedo(); }
    void undo();
    void redo();

    /// Throws InputError when one of these would replace a file that is read.
    void refuseToOverwrite(const QList<FileRole>& outputs) const;

    /// Reads the download again, and grades whatever has changed.
    void grade(const GradingSettings& settings);
    void stop();

    /// The command line that gives the marks that grade() would. Throws as arguments() does.
    QString gradeCommand(const GradingSettings& settings);

    /// The instructor has chosen to replace the site's marks in this export, so gradeCommand() does
    /// too. Empty text takes that back, as does any change of the class list.
    void setReplacingExport(const QString& path) { m_replacingExport = path; }

    /// The download and its marking file, which is saved, as arguments for a command.
    /// Throws InputError for the sample class, and when the marking cannot be saved.
    QStringList arguments();

    bool isBusy() const { return m_session.isBusy(); }
    bool isSample() const { return m_path.isEmpty(); }
    const ExerciseChoice& choice() const { return m_choice; }
    const QString& path() const { return m_path; }
    const MarkingScheme& marking() const { return m_session.marking(); }
    const std::vector<Submission>& submissions() const { return m_session.rows(); }
    const QStringList& passedOver() const { return m_session.found().download.passedOver; }

    StudentListFile& studentList() { return m_studentList; }

    /// Why the class list could not be read, or does not fit the download.
    QString studentListProblem() const;

    /// Nothing without a class list that fits.
    const std::optional<StudentMatch>& match() const { return m_session.match(); }

    /// Of the teams that are finished, which are the first rows.
    const std::vector<Marks>& marks() const { return m_session.marks(); }

    /// "Sample class", or the download's name.
    QString title() const;

    /// Where the marking and the class do not fit together.
    QStringList warnings() const { return m_session.warnings(); }

    /// What last went wrong; usually empty.
    const QString& notice() const { return m_notice; }

signals:
    void changed();
    void markingLoaded();
    void teamsRead();

private:
    bool mayLeaveMarking();
    void begin(const QString& path);
    void read(GradingSession::Goal goal = GradingSession::Goal::Rows);
    void poll();
    void finishReading();
    void attachMarking();
    bool loadMarking(const QString& path);
    void saveEdit(const MarkingFile::Edit& change, bool mustGradeAgain);
    void saveMarking(const QString& newPath = {});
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
