#pragma once

#include "models/engine/exercises/ExerciseList.h"
#include "models/engine/grading/marks/Grader.h"
#include "models/engine/grading/marks/Marks.h"
#include "models/grading/ClassListFile.h"
#include "models/grading/KnownMarkings.h"
#include "models/grading/MarkingFile.h"
#include "models/support/JobWatcher.h"
#include "models/support/SandboxChoice.h"

namespace playbench {

/// A class being graded: its download, its marking and its marks, which fill in as the work
/// finishes. TeamTableModel shows it as a table.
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

    /// The marking of an earlier download of this class, while this one has no decisions.
    std::optional<EarlierMarking> offer() const { return m_offer; }
    void answerOffer(bool accepted);

    /// Changes what the instructor has decided, and saves it. It grades again only when other
    /// files count, or people change rows. Whatever `change` throws leaves all as it was.
    void edit(const MarkingFile::Edit& change);
    void decide(const QString& team, const Decisions& decisions);

    /// Says that the decisions on this row hold for its work as it is now.
    void confirm(std::size_t row);

    bool canUndo() const { return !m_past.empty(); }
    bool canRedo() const { return !m_future.empty(); }
    void undo() { step(m_past, m_future); }
    void redo() { step(m_future, m_past); }

    /// Throws InputError when one of these would replace a file that is read.
    void refuseToOverwrite(const QList<FileRole>& outputs) const;

    /// Reads the download again, and grades whatever has changed.
    void grade(const GradingSettings& settings);
    void stop();

    /// The command line that gives the marks that grade() would. Throws as arguments() does.
    QString gradeCommand(const GradingSettings& settings);

    /// The download and its marking file, which is saved, as arguments for a command.
    /// Throws InputError for the sample class, and when the marking cannot be saved.
    QStringList arguments();

    bool isBusy() const { return m_reading.isWatching() || m_grading.isWatching(); }
    bool isSample() const { return m_path.isEmpty(); }
    const ExerciseChoice& choice() const { return m_choice; }
    const QString& path() const { return m_path; }
    const MarkingScheme& marking() const { return m_marking; }
    const std::vector<Submission>& submissions() const { return *m_submissions; }
    const QStringList& passedOver() const { return m_download.passedOver; }

    ClassListFile& classList() { return m_classList; }

    /// Nothing without a class list that fits.
    const std::optional<ClassMatch>& match() const { return m_match; }

    /// Of the teams that are finished, which are the first rows.
    const std::vector<Marks>& marks() const { return m_marks; }

    /// "Sample class", or the download's name.
    QString title() const;

    /// Where the marking and the class do not fit together.
    QStringList warnings() const;

    /// What last went wrong; usually empty.
    const QString& notice() const { return m_notice; }

signals:
    void changed();
    void markingLoaded();
    void teamsRead();

private:
    void begin(const QString& path);
    void read();
    void finishReading();
    void attachMarking();
    bool loadMarking(const QString& path);
    void adopt(Download download);
    void showRows(std::vector<Submission> rows);
    void pollGrading();
    void computeMarks();
    void replaceMarking(MarkingScheme marking);
    void noteDownload();
    void apply(const MarkingFile::Edit& change);
    void step(std::vector<MarkingScheme>& from, std::vector<MarkingScheme>& to);
    void saveMarking(const QString& newPath = {});
    bool attempt(const std::function<void()>& act);

    QString m_path; // empty for the sample
    SandboxChoice m_sandbox;
    MarkingFile m_file;
    ExerciseChoice m_choice;
    QString m_namedMarking;    // opened by the user, and waiting for its exercise or its class
    bool m_isAttached = false; // m_marking is for the chosen exercise
    QStringList m_warnings;
    MarkingScheme m_marking;
    std::shared_ptr<const std::vector<Submission>> m_submissions =
        std::make_shared<std::vector<Submission>>();
    Download m_download;
    Assessments m_assessments;
    std::vector<Marks> m_marks;
    ClassListFile m_classList;
    std::optional<ClassMatch> m_match;
    std::optional<EarlierMarking> m_offer;
    std::vector<MarkingScheme> m_past; // for undo and redo, the nearest last
    std::vector<MarkingScheme> m_future;
    bool m_hasNews = false; // in m_marking.seen, which has not been saved
    QString m_notice;
    bool m_gradeWhenRead = false;
    WatchedJob<ReadClass> m_reading;
    WatchedJob<Assessments> m_grading;
};

} // namespace playbench
